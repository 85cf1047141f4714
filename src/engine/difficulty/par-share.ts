import { type Position, applyJump, isWon, legalJumps } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';

/** The wins from a position that begin with a jump by one peg. */
interface Wins {
  from: number;
  count: number;
  fewestMoves: number;
  withFewestMoves: number;
}

/** The share of a puzzle's solutions that have the fewest moves, by counting them all. */
export function* parShare(
  start: Position,
  isWinnable: (position: Position) => boolean,
): Work<number> {
  const known = new Map<bigint, Wins[]>();

  /** `moving` is the hole of the peg that has just jumped, and may go on in the same move. */
  function* winsFrom(position: Position, moving?: number): Work<Omit<Wins, 'from'>> {
    if (isWon(position)) return { count: 1, fewestMoves: 0, withFewestMoves: 1 };
    if (!known.has(position.pegs)) {
      const byJump: Wins[] = [];
      for (const jump of legalJumps(position)) {
        const after = applyJump(position, jump);
        if (isWinnable(after))
          byJump.push({ from: jump.from, ...(yield* winsFrom(after, jump.to)) });
      }
      known.set(position.pegs, byJump);
      yield;
    }
    const total = { count: 0, fewestMoves: Infinity, withFewestMoves: 0 };
    for (const { from, count, fewestMoves, withFewestMoves } of known.get(position.pegs)!) {
      const moves = from === moving ? fewestMoves : fewestMoves + 1;
      total.count += count;
      if (moves < total.fewestMoves) {
        total.fewestMoves = moves;
        total.withFewestMoves = 0;
      }
      if (moves === total.fewestMoves) total.withFewestMoves += withFewestMoves;
    }
    return total;
  }

  const { count, withFewestMoves } = yield* winsFrom(start);
  return withFewestMoves / count;
}
