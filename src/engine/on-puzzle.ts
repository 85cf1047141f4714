import { readPuzzle } from '../core/reading/puzzle.js';
import type { Position } from '../core/rules/position.js';
import { needText, withPegErrors } from './peg-error.js';

/** Reads the puzzle that a public function was given, and acts on it. */
export function onPuzzle<Result>(puzzle: string, action: (position: Position) => Result): Result {
  return withPegErrors(() => action(readPuzzle(needText('puzzle', puzzle))));
}
