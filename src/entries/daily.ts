// Each day is played in a game.
import './game.js';
import type { DayDetail } from '../features/daily/daily-session.js';
import { PegSolitaireDaily } from '../features/daily/peg-solitaire-daily.js';
import { define } from '../platform/element/define.js';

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

define('peg-solitaire-daily', PegSolitaireDaily);
