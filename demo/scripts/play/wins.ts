// Which puzzles have been won, read from what the elements store.
import { Days, Records, browserStore, dayAt } from '../rules.js';

const records = new Records(browserStore);
/** The series with the default board and no seed. */
const days = new Days(browserStore, 'english:');
/** Wins that left no record, as where storage is blocked. */
const unrecorded = new Set();

export const isWon = (puzzle) => !!records.get(puzzle)?.won || unrecorded.has(puzzle);

export const isTodayWon = (puzzle) => !!days.get(dayAt(new Date())).best?.won || isWon(puzzle);

export function noteWin(puzzle) {
  if (!isWon(puzzle)) unrecorded.add(puzzle);
}
