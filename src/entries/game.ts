import { define } from '../platform/element/define.js';
import { PegSolitaire } from '../game/element/peg-solitaire.js';
import type { PegErrorDetail } from '../platform/element/widget-element.js';
import type { GameState } from '../game/model/snapshot.js';
import type { NamedJump } from '../core/rules/board.js';

export { PegSolitaire };
export type { Hint } from '../game/element/peg-solitaire.js';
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
