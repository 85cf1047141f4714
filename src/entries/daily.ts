// Each day is played in a game.
import './game.js';
import { define } from '../elements/common/define.js';
import { PegSolitaireDaily } from '../elements/daily/peg-solitaire-daily.js';
import type { DayDetail } from '../session/daily-session.js';

export { PegSolitaireDaily };
export type { History } from '../session/day-history.js';

declare global {
  interface HTMLElementTagNameMap {
    'peg-solitaire-daily': PegSolitaireDaily;
  }

  interface GlobalEventHandlersEventMap {
    'peg-day': CustomEvent<DayDetail>;
  }
}

define('peg-solitaire-daily', PegSolitaireDaily);
