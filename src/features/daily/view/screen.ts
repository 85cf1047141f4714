import type { ReactiveElement } from 'lit';
import { numberOn } from '../../../engine/daily/series.js';
import type { Special } from '../../../engine/daily/specials.js';
import type { Translator } from '../../../platform/language/translator.js';
import type { DailySession } from '../daily-session.js';

/** What the views of a daily draw from, and act through. */
export interface DailyScreen extends Translator {
  readonly session: DailySession;
  readonly heading: string;
  readonly practiceUrl: string;
  /** The month that the archive shows, such as `2027-03`, while it is open. */
  readonly month: string | undefined;
  readonly element: ReactiveElement;
  specialOn(date: string): Special | undefined;
  openDay(date: string): void;
  /** With no month, closes the archive. */
  showMonth(month: string | undefined, focusedDay?: string): void;
}

const STYLES = {
  full: { dateStyle: 'full' },
  brief: { weekday: 'short', day: 'numeric', month: 'short' },
  briefWithYear: { day: 'numeric', month: 'short', year: 'numeric' },
  initial: { weekday: 'narrow' },
  weekday: { weekday: 'short' },
  month: { month: 'long' },
  monthAndYear: { month: 'long', year: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** They are slow to make, and the archive names every day of a month. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function dateText(date: string, style: keyof typeof STYLES, language: string): string {
  const key = `${style} ${language}`;
  if (!formats.has(key)) {
    formats.set(key, new Intl.DateTimeFormat(language, { ...STYLES[style], timeZone: 'UTC' }));
  }
  return formats.get(key)!.format(new Date(date));
}

/** Such as `2027-03`. */
export function monthOf(date: string): string {
  return date.slice(0, 7);
}

/** "No. 104" */
export function numberText({ session, say }: DailyScreen, date: string): string {
  return say('dayNumber', { number: `${numberOn(session.settings, date)}` });
}
