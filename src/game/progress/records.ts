/**
 * The best result for each fixed puzzle, and for each kind of random challenge.
 *
 *     key    peg-solitaire:record:CODE
 *            peg-solitaire:record:random:BOARD:PEGS:GOAL:DIFFICULTY
 *            peg-solitaire:record:random:BOARD:PEGS:GOAL:DIFFICULTY:symmetric
 *     value  { version: 1, won, pegsLeft, aided, moves? }
 *
 * GOAL is `any`, `ringed` or a hole's name. DIFFICULTY is empty for an ungraded challenge. A win
 * has `moves`, unless the first release stored it.
 */
import { formatCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import type { Format } from '../../platform/storage/format.js';
import { type Result, betterResult, readResult } from './result.js';

export const RECORD_FORMAT: Format<Result> = {
  sort: 'record',
  version: 1,
  read: ({ won, pegsLeft, aided, moves }) =>
    readResult({ won, pegsLeft, aided, moves: won && moves }),
  write: ({ won, pegsLeft, aided, moves }) => ({
    won,
    pegsLeft,
    aided,
    moves: won ? moves : undefined,
  }),
  merge: betterResult,
};

export function recordKey(recipe: Recipe, start: Position): string {
  if (recipe.type !== 'random') return formatCode(start);
  const goal = typeof recipe.goal === 'number' ? start.board.holes[recipe.goal].name : recipe.goal;
  const key = `random:${recipe.board}:${recipe.pegs}:${goal}:${recipe.difficulty ?? ''}`;
  return recipe.shape ? `${key}:${recipe.shape}` : key;
}
