// A sheet opens each of its challenges in a game.
import './game.js';
import { define } from '../platform/element/define.js';
import { PegSolitaireSheet } from '../features/sheet/peg-solitaire-sheet.js';

export { PegSolitaireSheet };

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire-sheet': PegSolitaireSheet;
  }

  interface GlobalEventHandlersEventMap {
    'peg-sheet': CustomEvent<{ count: number }>;
  }
}

define('peg-solitaire-sheet', PegSolitaireSheet);
