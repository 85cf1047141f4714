import { addDays, daysBetween } from '../../core/dates.js';
import { starsFor } from '../../game/player/stars.js';
import type { Day } from './days.js';

/** The best result of a day. */
export interface DayResult {
  won: boolean;
  pegsLeft: number;
  moves: number;
  par: number | null;
  aided: boolean;
  stars: number;
}

export interface Totals {
  /** The days that have a result. */
  played: number;
  won: number;
  /** Days in a row that were begun on their day and won, up to the last that can still count. */
  streak: number;
  bestStreak: number;
}

/** A daily series' results as plain data. */
export interface History extends Totals {
  /** By date, such as `2027-03-14`. */
  days: Record<string, DayResult>;
}

export function resultsOf(days: ReadonlyMap<string, Day>, today: string): History['days'] {
  const results: History['days'] = {};
  for (const [date, { best }] of days) {
    if (!best || date > today) continue;
    const { won, pegsLeft, moves = 0, par = null, aided } = best;
    results[date] = { won, pegsLeft, moves, par, aided, stars: starsFor(best) };
  }
  return results;
}

/** A day counts for nothing until it has come. */
export function totalsOf(days: ReadonlyMap<string, Day>, today: string): Totals {
  const totals = { played: 0, won: 0, streak: 0, bestStreak: 0 };
  /** The days that count, as how long after today they are. */
  const counted: number[] = [];
  for (const [date, { best, counts }] of days) {
    if (date > today) continue;
    if (best) totals.played++;
    if (best?.won) totals.won++;
    if (counts) counted.push(daysBetween(today, date));
  }
  // A streak is not over while yesterday's puzzle can still be won for it.
  const lastDay = isStillOpen(days.get(addDays(today, -1))) ? -2 : -1;
  let length = 0;
  counted.sort((a, b) => a - b);
  counted.forEach((day, i) => {
    length = day === counted[i - 1] + 1 ? length + 1 : 1;
    totals.bestStreak = Math.max(totals.bestStreak, length);
    if (day >= lastDay) totals.streak = length;
  });
  return totals;
}

/** Whether a day was begun in time, and only its win is missing. */
export function isStillOpen(day: Day | undefined): boolean {
  return !!day?.begunOnDay && !day.counts;
}
