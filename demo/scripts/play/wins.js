// Which puzzles have been won, read from what the elements store.
import { Records, browserStore } from '../rules.js';

const records = new Records(browserStore);
/** Wins that left no record, as where storage is blocked. */
const unrecorded = new Set();

export const isWon = (puzzle) => !!records.get(puzzle)?.won || unrecorded.has(puzzle);

export const isTodayWon = isWon;

export function noteWin(puzzle) {
  if (!isWon(puzzle)) unrecorded.add(puzzle);
}
