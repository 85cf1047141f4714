import { define } from '../elements/common/define.js';
import { PegSolitaire } from '../elements/game/peg-solitaire.js';
import type { PegErrorDetail } from '../elements/common/widget-element.js';
import type { GameState } from '../game/snapshot.js';
import type { NamedJump } from '../rules/board.js';

export { PegSolitaire };
export type { Hint } from '../elements/game/peg-solitaire.js';
export type { Messages } from '../locales/en.js';
export type { GameState, NamedJump as Jump, PegErrorDetail };

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire': PegSolitaire;
  }

  // The events bubble, so any element, the document and the window can listen for them.
  interface GlobalEventHandlersEventMap {
    'peg-jump': CustomEvent<GameState & { jump: NamedJump }>;
    'peg-change': CustomEvent<GameState>;
    'peg-win': CustomEvent<GameState>;
    'peg-finish': CustomEvent<GameState>;
    'peg-error': CustomEvent<PegErrorDetail>;
  }
}

define('peg-solitaire', PegSolitaire);
