import './parts.js';
import { PegSolitaireTeaser } from '../../features/daily/teaser/peg-solitaire-teaser.js';
import { define } from '../../platform/element/define.js';

export function start(): void {
  define('peg-solitaire-teaser', PegSolitaireTeaser);
}
