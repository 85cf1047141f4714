import { dayAt } from '../../../src/core/dates.js';
import { GAME } from '../../../src/hosts/embed/elements.js';

/** Wins that left no record, as in a game that stores nothing. */
const unrecorded = new Set<string>();

export interface Wins {
  has(puzzle: string): boolean;
  /** In the series with the default board and no seed. */
  hasToday: boolean;
}

export function readWins(): Wins {
  // Not the widget in play, which may be a sheet, or have been told to store nothing.
  const { records, days } = document.createElement(GAME).progress;
  return {
    has: (puzzle) => !!records[puzzle]?.won || unrecorded.has(puzzle),
    hasToday: !!days[`english::${dayAt(new Date())}`]?.best?.won,
  };
}

export function noteWin(puzzle: string): void {
  if (!readWins().has(puzzle)) unrecorded.add(puzzle);
}
