/** Checks what the public functions are given. */

import { Problem, excerpt } from '../core/problem.js';
import { readPuzzle } from '../core/reading/puzzle.js';
import type { Jump } from '../core/rules/board.js';
import { readHole } from '../core/rules/code.js';
import { type Position, applyJump, findJump } from '../core/rules/position.js';
import { textOf } from '../core/setting-values.js';
import { PegError, describe, needText, withPegErrors } from './peg-error.js';

export type GivenJumps = readonly { from: string | number; to: string | number }[];

/** Reads the puzzle that a public function was given, and acts on it. */
export function onPuzzle<Result>(puzzle: string, action: (position: Position) => Result): Result {
  return withPegErrors(() => action(readPuzzle(needText('puzzle', puzzle))));
}

/** Throws for the first jump that is not legal. */
export function readJumps(start: Position, jumps: GivenJumps): Jump[] {
  if (!Array.isArray(jumps) || !Array.from(jumps).every(hasEnds)) {
    throw new Problem('wrongType', { name: 'jumps', type: '{ from, to }[]' });
  }
  const { board } = start;
  let position = start;
  return jumps.map(({ from, to }, index) => {
    const ends = { from: textOf('from', from).trim(), to: textOf('to', to).trim() };
    const jump = findJump(position, readHole(board, ends.from), readHole(board, ends.to));
    if (typeof jump === 'string') {
      const reason = describe(jump, ends);
      throw new PegError(jump, describe('badStep', { step: index + 1, reason }));
    }
    position = applyJump(position, jump);
    return jump;
  });
}

export function readBudget(options?: { maxNodes?: number }): number | undefined {
  const maxNodes = options?.maxNodes ?? undefined;
  if (maxNodes === undefined || (typeof maxNodes === 'number' && maxNodes >= 0)) return maxNodes;
  const value = excerpt(textOf('maxNodes', maxNodes));
  throw new Problem('badNumber', { name: 'maxNodes', min: 0, max: 'Infinity', value });
}

function hasEnds(jump: { from?: unknown; to?: unknown } | undefined): boolean {
  return jump?.from != null && jump.to != null;
}
