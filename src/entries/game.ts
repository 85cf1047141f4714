import type { NamedJump } from '../core/rules/board.js';
import { editorPart } from '../features/editor/editor.js';
import { menuPart } from '../features/menu/menu.js';
import { printingPart } from '../features/print/printing.js';
import { reviewPart } from '../features/review/review.js';
import { transferPart } from '../features/transfer/transfer.js';
import { PegSolitaire } from '../game/element/peg-solitaire.js';
import type { GameState } from '../game/model/snapshot.js';
import { parts } from '../game/parts/parts.js';
import { offerToPage } from '../platform/browser/global.js';
import { define } from '../platform/element/define.js';
import type { PegErrorDetail } from '../platform/element/widget-element.js';
import { FORMATS } from './formats.js';
import { readersPart } from './parts/readers.js';
import { solverPart } from './parts/solver.js';

export { PegSolitaire };
export { registerLocale } from '../platform/language/registry.js';
export type { PageApi } from '../platform/browser/global.js';
export type { Hint } from '../game/element/peg-solitaire.js';
export type { ProgressData } from '../platform/storage/progress-data.js';
export type { Messages } from '../locales/en.js';
export type { GameState, NamedJump as Jump, PegErrorDetail };

/** With `date` in a daily, and `id` in a course. */
type CountedGame = GameState & { date?: string; id?: string };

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
    'peg-start': CustomEvent<CountedGame>;
    'peg-hint': CustomEvent<CountedGame>;
    'peg-share': CustomEvent<CountedGame & { text: string }>;
    'peg-progress': CustomEvent<object>;
    'peg-error': CustomEvent<PegErrorDetail>;
  }
}

parts.formats.provide(FORMATS);
parts.solver.provide(solverPart);
parts.readers.provide(readersPart);
parts.menu.provide(menuPart);
parts.editor.provide(editorPart);
parts.review.provide(reviewPart);
parts.printing.provide(printingPart);
parts.transfer.provide(transferPart);
offerToPage();
define('peg-solitaire', PegSolitaire);
