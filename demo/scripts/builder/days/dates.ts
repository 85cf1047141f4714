import { addDays } from '../../../../src/core/dates.js';

export function longDate(date: string, language = 'en-GB'): string {
  return new Date(date).toLocaleDateString(language, { dateStyle: 'full', timeZone: 'UTC' });
}

export function shortDate(date: string): string {
  const style = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return new Date(date).toLocaleDateString('en-GB', style);
}

export function datesFrom(first: string, count: number): string[] {
  return Array.from({ length: count }, (_, days) => addDays(first, days));
}
