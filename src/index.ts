import { PegSolitaireSheet } from './elements/sheet/peg-solitaire-sheet.js';
import { PegSolitaire } from './elements/game/peg-solitaire.js';
import type { PegErrorDetail } from './elements/common/puzzle-element.js';
import type { GameState } from './game/snapshot.js';
import type { NamedJump } from './rules/board.js';

export { PegSolitaire, PegSolitaireSheet };
export type { Hint } from './elements/game/peg-solitaire.js';
export type { Messages } from './locales/en.js';
export type { GameState, NamedJump as Jump, PegErrorDetail };

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire': PegSolitaire;
    'peg-solitaire-sheet': PegSolitaireSheet;
  }

  // The events bubble, so any element, the document and the window can listen for them.
  interface GlobalEventHandlersEventMap {
    'peg-jump': CustomEvent<GameState & { jump: NamedJump }>;
    'peg-change': CustomEvent<GameState>;
    'peg-win': CustomEvent<GameState>;
    'peg-finish': CustomEvent<GameState>;
    'peg-error': CustomEvent<PegErrorDetail>;
    'peg-sheet': CustomEvent<{ count: number }>;
  }
}

function register(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

register('peg-solitaire', PegSolitaire);
register('peg-solitaire-sheet', PegSolitaireSheet);
