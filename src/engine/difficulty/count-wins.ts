/** What can be learnt of a small puzzle by counting all its solutions, with no solver. */
import type { Jump } from '../../core/rules/board.js';
import { type Position, applyJump, isWon, legalJumps } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import { type Survey, survey } from './analyze.js';

/** The wins from a position. */
interface Wins {
  count: number;
  fewestMoves: number;
  withFewestMoves: number;
  /** One of those. */
  shortest: Jump[];
}

/** The share of a puzzle's solutions that have the fewest moves. */
export function* parShare(start: Position, isWinnable: Survey['isWinnable']): Work<number> {
  const { count, withFewestMoves } = yield* countWins(start, isWinnable);
  return withFewestMoves / count;
}

/** A win in the fewest moves, if there is any win. The peg on `moving` has begun a move already. */
export function* shortestByCounting(start: Position, moving?: number): Work<Jump[] | undefined> {
  const { isWinnable } = yield* survey(start);
  const { count, shortest } = yield* countWins(start, isWinnable, moving);
  return count ? shortest : undefined;
}

function countWins(
  start: Position,
  isWinnable: Survey['isWinnable'],
  firstMoving?: number,
): Work<Wins> {
  const known = new Map<bigint, [Jump, Wins][]>();

  /** `moving` is the hole of the peg that has just jumped, and may go on in the same move. */
  function* winsFrom(position: Position, moving?: number): Work<Wins> {
    if (isWon(position)) return { count: 1, fewestMoves: 0, withFewestMoves: 1, shortest: [] };
    if (!known.has(position.pegs)) {
      const byJump: [Jump, Wins][] = [];
      for (const jump of legalJumps(position)) {
        const after = applyJump(position, jump);
        if (isWinnable(after)) byJump.push([jump, yield* winsFrom(after, jump.to)]);
      }
      known.set(position.pegs, byJump);
      yield;
    }
    const total: Wins = { count: 0, fewestMoves: Infinity, withFewestMoves: 0, shortest: [] };
    for (const [jump, wins] of known.get(position.pegs)!) {
      const moves = jump.from === moving ? wins.fewestMoves : wins.fewestMoves + 1;
      total.count += wins.count;
      if (moves < total.fewestMoves) {
        total.fewestMoves = moves;
        total.withFewestMoves = 0;
        total.shortest = [jump, ...wins.shortest];
      }
      if (moves === total.fewestMoves) total.withFewestMoves += wins.withFewestMoves;
    }
    return total;
  }

  return winsFrom(start, firstMoving);
}
