import type { Jump } from './board.js';

/** With more, the search for par would often use up its budget, and a visitor's battery. */
export const MAX_PEGS_FOR_PAR = 24;

/** A move is a run of jumps by one peg. */
export function movesOf(jumps: readonly Jump[]): Jump[][] {
  const moves: Jump[][] = [];
  jumps.forEach((jump, i) => {
    if (jump.from === jumps[i - 1]?.to) moves.at(-1)!.push(jump);
    else moves.push([jump]);
  });
  return moves;
}

export function countMoves(jumps: readonly Jump[]): number {
  return movesOf(jumps).length;
}

/** The holes that the peg of a move visits. */
export function holesOf(move: readonly Jump[]): number[] {
  return [move[0].from, ...move.map(({ to }) => to)];
}

export function beginsWith(line: readonly Jump[], jumps: readonly Jump[]): boolean {
  return jumps.every(({ from, to }, i) => from === line[i]?.from && to === line[i].to);
}
