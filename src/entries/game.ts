import type { NamedJump } from '../core/rules/board.js';
import { parts } from '../game/parts.js';
import { PegSolitaire } from '../game/peg-solitaire.js';
import type { GameState } from '../game/player/snapshot.js';
import { offerToPage } from '../platform/browser/global.js';
import { define } from '../platform/element/define.js';
import type { PegErrorDetail } from '../platform/element/widget-element.js';
import { FORMATS } from './formats.js';

export { PegSolitaire };
export { registerLocale } from '../platform/language/registry.js';
export type { PageApi } from '../platform/browser/global.js';
export type { Hint } from '../game/peg-solitaire.js';
export type { ProgressData } from '../platform/storage/progress-data.js';
export type { Messages } from '../locales/en.js';
export type { GameState, NamedJump as Jump, PegErrorDetail };

/** With `date` in a daily, `id` in a course, and `level` in practice. */
type CountedGame = GameState & { date?: string; id?: string; level?: number };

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
    'peg-par': CustomEvent<GameState>;
    'peg-share': CustomEvent<CountedGame & { text: string }>;
    /** A course gives `id`, and practice gives `level`. */
    'peg-level': CustomEvent<GameState & { id: string; level: number }>;
    'peg-progress': CustomEvent<object>;
    'peg-error': CustomEvent<PegErrorDetail>;
  }
}

parts.formats.provide(FORMATS);
parts.menu.provideLater(() => import('../features/menu/menu.js'));
parts.editor.provideLater(() => import('../features/editor/editor.js'));
parts.review.provideLater(() => import('../features/review/review.js'));
parts.transfer.provideLater(() => import('../features/transfer/transfer.js'));
parts.printing.provideLater(
  async () => (await import('../features/print/printing.js')).printingPart,
);

offerToPage();
define('peg-solitaire', PegSolitaire);
