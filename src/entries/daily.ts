// Each day is played in a game.
import './game.js';
import type { DayDetail } from '../features/daily/daily-controller.js';
import { PegSolitaireDaily } from '../features/daily/peg-solitaire-daily.js';
import { define } from '../platform/element/define.js';
import * as boardsPart from '../platform/worker/boards.js';
import { boards } from '../platform/worker/runners.js';

export { PegSolitaireDaily };
export { registerLocale } from '../platform/language/registry.js';
export type { History } from '../features/daily/day-history.js';

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire-daily': PegSolitaireDaily;
  }

  interface GlobalEventHandlersEventMap {
    'peg-day': CustomEvent<DayDetail>;
  }
}

// A day's puzzle is made at once, so the generator comes with it.
boards.provide(boardsPart);
define('peg-solitaire-daily', PegSolitaireDaily);
