import { Problem, excerpt } from './problem.js';

export const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** They are slow to make, and a daily game asks for the date at every redraw. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** The date at a moment, as `2027-03-14`, in a time zone or else the local one. */
export function dayAt(moment: Date, timeZone?: string): string {
  if (!timeZone) {
    const offsetMs = moment.getTimezoneOffset() * MINUTE_MS;
    return new Date(moment.getTime() - offsetMs).toISOString().slice(0, 10);
  }
  const parts = Object.fromEntries(
    formatFor(timeZone)
      .formatToParts(moment)
      .map(({ type, value }) => [type, value]),
  );
  return `${parts.year}-${parts.month}-${parts.day}`;
}

/** When the date next changes. Daylight saving makes days of 23 to 25 hours, so it is searched for. */
export function nextDayStart(now: Date, timeZone?: string): Date {
  const today = dayAt(now, timeZone);
  let before = Math.floor(now.getTime() / MINUTE_MS);
  let after = before + (2 * DAY_MS) / MINUTE_MS;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayAt(new Date(middle * MINUTE_MS), timeZone) > today) after = middle;
    else before = middle;
  }
  return new Date(after * MINUTE_MS);
}

function formatFor(timeZone: string): Intl.DateTimeFormat {
  try {
    const digits = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
    const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, ...digits });
    formats.set(timeZone, format);
    return format;
  } catch {
    throw new Problem('badTimeZone', { value: excerpt(timeZone) }, 'time-zone');
  }
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** The date that a seed ends in, as that of a daily puzzle does. */
export function dateOfSeed(seed: string): string | undefined {
  const lastWord = seed.slice(seed.lastIndexOf(' ') + 1);
  return isDate(lastWord) ? lastWord : undefined;
}

export function isDate(text: string): boolean {
  // Going through a Date and back catches 30 February.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}

/** Checks a typed date. Editors turn hyphens into dashes, so any dash will do. */
export function readDate(text: string, attribute = 'daily'): string {
  const date = text.replace(/[\p{Pd}\u2212]/gu, '-');
  if (isDate(date)) return date;
  throw new Problem('badDate', { value: excerpt(text) }, attribute);
}
