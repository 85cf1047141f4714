import type { Special } from '../../../engine/daily/specials.js';
import type { Translator } from '../../../platform/language/translator.js';
import type { DailySession } from '../daily-session.js';

/** What the views of a daily draw from, and act through. */
export interface DailyScreen extends Translator {
  readonly session: DailySession;
  readonly heading: string;
  /** The month that the archive shows, such as `2027-03`, while it is open. */
  readonly month: string | undefined;
  readonly element: Element;
  specialOn(date: string): Special | undefined;
  openDay(date: string): void;
  /** With no month, closes the archive. */
  showMonth(month: string | undefined, focusedDay?: string): void;
}
