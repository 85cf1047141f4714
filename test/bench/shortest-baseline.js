import { pegHoles } from '../../.build/src/core/rules/position.js';
import {
  flippedHigh,
  flippedLow,
  isLegal,
  jumpMasks,
  toWords,
} from '../../.build/src/engine/solver/words.js';

/** The fewest moves by a plain memoised search over moves, on bitboards. Up to 52 holes. */
export function fewestMovesByBaseline(position) {
  const { board, goal } = position;
  const masks = jumpMasks(board.jumps);
  const everyJump = [...board.jumps.keys()];
  const jumpsFrom = board.holes.map((_, hole) =>
    everyJump.filter((jump) => board.jumps[jump].from === hole),
  );
  const keyOf = (low, high) => high * 2 ** 32 + (low >>> 0);
  const finishes = goal === null ? [...board.holes.keys()] : [goal];
  const known = new Map(finishes.map((hole) => [keyOf(...toWords([hole])), 0]));

  /** The fewest moves that are left after a move that goes on with one of these jumps. */
  function afterMove(low, high, jumps) {
    let best = Infinity;
    for (const jump of jumps) {
      if (!isLegal(masks, jump, low, high)) continue;
      const nextLow = low ^ flippedLow(masks, jump);
      const nextHigh = high ^ flippedHigh(masks, jump);
      const onwards = jumpsFrom[board.jumps[jump].to];
      best = Math.min(best, fewest(nextLow, nextHigh), afterMove(nextLow, nextHigh, onwards));
    }
    return best;
  }

  function fewest(low, high) {
    const key = keyOf(low, high);
    let moves = known.get(key);
    if (moves === undefined) {
      moves = 1 + afterMove(low, high, everyJump);
      known.set(key, moves);
    }
    return moves;
  }

  return fewest(...toWords(pegHoles(position)));
}
