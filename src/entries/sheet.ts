// A sheet opens each of its challenges in a game.
import './game.js';
import { printingPart } from '../features/print/printing.js';
import type { HandInDetail } from '../features/sheet/classwork/hand-in-form.js';
import { PegSolitaireSheet } from '../features/sheet/peg-solitaire-sheet.js';
import { parts } from '../game/parts.js';
import { define } from '../platform/element/define.js';
import { solver } from '../platform/worker/runners.js';
import * as solverPart from '../platform/worker/solver.js';

export { PegSolitaireSheet };
export { registerLocale } from '../platform/language/registry.js';
export type { ChallengeState } from '../features/sheet/classwork/challenge-work.js';
export type { HandInDetail };
export type { SheetSettings } from '../engine/sheets/sheet-recipe.js';

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire-sheet': PegSolitaireSheet;
  }

  interface GlobalEventHandlersEventMap {
    'peg-sheet': CustomEvent<{ count: number }>;
    'peg-hand-in': CustomEvent<HandInDetail>;
  }
}

// A sheet is made by the worker and drawn as it is printed, so those come with it.
parts.printing.provide(printingPart);
solver.provide(solverPart);
define('peg-solitaire-sheet', PegSolitaireSheet);
