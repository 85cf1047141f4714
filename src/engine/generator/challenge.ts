import { solvesAsPrinted } from '../check/replay.js';
import { type Board, type Jump, formatJump } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import { type Position, applyJumps, bit } from '../../core/rules/position.js';

/** A start together with one way to win it. */
export interface Challenge {
  start: Position;
  solution: Jump[];
}

/** `any` has no ring, `ringed` leaves the choice of hole open, and a number is that hole. */
export type Goal = 'any' | 'ringed' | number;

/** The challenge that `solution` solves with its last peg on `finish`. */
export function challengeEndingOn(
  board: Board,
  finish: number,
  goal: Goal,
  solution: Jump[],
): Challenge {
  const end = { board, pegs: bit(finish), goal: goal === 'any' ? null : finish };
  return { start: applyJumps(end, solution), solution };
}

/** No solution is shown until the separate checker has replayed it from its printed form. */
export function assertSolves(start: Position, solution: Jump[]): void {
  const code = formatCode(start);
  const printed = solution.map((jump) => formatJump(start.board, jump));
  if (!solvesAsPrinted(code, printed)) throw new Error(`The checker refused a solution of ${code}`);
}
