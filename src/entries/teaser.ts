import { PegSolitaireTeaser } from '../features/daily/teaser/peg-solitaire-teaser.js';
import { parts } from '../game/parts.js';
import { define } from '../platform/element/define.js';
import { runner as boards } from '../platform/worker/boards.js';

export { PegSolitaireTeaser };
export { registerLocale } from '../platform/language/registry.js';

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire-teaser': PegSolitaireTeaser;
  }
}

parts.boards.provide(boards);
define('peg-solitaire-teaser', PegSolitaireTeaser);
