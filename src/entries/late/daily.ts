import { PegSolitaireDaily } from '../../features/daily/peg-solitaire-daily.js';
import { define } from '../../platform/element/define.js';
import { start as startGame } from './game.js';

export function start(): void {
  startGame();
  define('peg-solitaire-daily', PegSolitaireDaily);
}
