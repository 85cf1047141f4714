import { starsFor } from '../game/stars.js';
import { addDays } from '../generator/daily.js';
import type { Day } from '../progress/days.js';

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
  /** Days in a row, up to today or yesterday, that were won in a game begun on the day. */
  streak: number;
  bestStreak: number;
}

/** A daily series' results as plain data. */
export interface History extends Totals {
  /** By date, such as `2027-03-14`. */
  days: Record<string, DayResult>;
}

export function resultsOf(days: ReadonlyMap<string, Day>): History['days'] {
  const results: History['days'] = {};
  for (const [date, { best }] of days) {
    if (!best) continue;
    const { won, pegsLeft, moves, par, aided } = best;
    results[date] = { won, pegsLeft, moves, par, aided, stars: starsFor(best, par) };
  }
  return results;
}

/** The days must come oldest first. */
export function totalsOf(days: ReadonlyMap<string, Day>, today: string): Totals {
  const totals = { played: 0, won: 0, streak: 0, bestStreak: 0 };
  const yesterday = addDays(today, -1);
  let series = { first: '', next: '', length: 0 };
  for (const [date, { best, counts }] of days) {
    if (best) totals.played++;
    if (best?.won) totals.won++;
    if (!counts) continue;
    const before = date === series.next ? series : { first: date, length: 0 };
    series = { first: before.first, next: addDays(date, 1), length: before.length + 1 };
    totals.bestStreak = Math.max(totals.bestStreak, series.length);
    // After a flight to the west, a streak may reach beyond today.
    const isAlive = date >= yesterday && series.first <= addDays(today, 1);
    if (isAlive) totals.streak = series.length;
  }
  return totals;
}
