import { GAME } from '../../../src/hosts/embed/elements.js';

/** Wins that left no record, as in a game that stores nothing. */
const unrecorded = new Set<string>();

/** Gives a test of whether a puzzle has been won. */
export function readWins(): (puzzle: string) => boolean {
  // Not the widget in play, which may be a sheet, or have been told to store nothing.
  const { records } = document.createElement(GAME).progress;
  return (puzzle) => !!records[puzzle]?.won || unrecorded.has(puzzle);
}

export function noteWin(puzzle: string): void {
  const isWon = readWins();
  if (!isWon(puzzle)) unrecorded.add(puzzle);
}
