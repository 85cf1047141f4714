/** How many pegs the puzzle of a date has. Every published date depends on these numbers. */
import { daysBetween, weekdayOf } from '../../core/dates.js';
import type { Board } from '../../core/rules/board.js';

/** Monday takes three sizes by turns, as no one size has enough easy figures for a year. */
const SQUARE_SIZES = [[7, 8, 9], [10], [11], [12], [13], [14], [15]];
/** The triangles add one peg a day. */
const TRIANGLE_MONDAYS: Record<string, number> = { triangle: 5, triangle21: 8 };

export function sizesOn(date: string, board: Board): number[] {
  const weekday = weekdayOf(date);
  return board.lattice === 'square'
    ? SQUARE_SIZES[weekday]
    : [TRIANGLE_MONDAYS[board.name] + weekday];
}

/** How many times the date's day of the week has come before in its year. */
export function weekOf(date: string): number {
  return Math.floor(daysBetween(`${date.slice(0, 4)}-01-01`, date) / 7);
}

export function pegsOn(date: string, board: Board): number {
  const sizes = sizesOn(date, board);
  return sizes[weekOf(date) % sizes.length];
}
