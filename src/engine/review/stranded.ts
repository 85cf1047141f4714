import type { Board, Jump } from '../../core/rules/board.js';
import { type Position, legalJumps, pegHoles } from '../../core/rules/position.js';

/** The pegs that can never again jump or be jumped, as far as a simple argument shows. */
export function strandedPegs(position: Position): number[] {
  const pegs = pegHoles(position);
  if (!legalJumps(position).length) return pegs;
  return pegs.filter((peg) => !canBeReached(position.board, peg, pegs));
}

/**
 * Whether the other pegs might bring one of theirs next to this one, while it stays where it is. A
 * jump uses up all that it took to bring its two pegs there, so far holes cost more than there is.
 */
function canBeReached({ holes, jumps }: Board, peg: number, pegs: number[]): boolean {
  const others = pegs.filter((other) => other !== peg);
  const cost = holes.map((_, hole) => (others.includes(hole) ? 1 : Infinity));
  const isCheaper = ({ from, over, to }: Jump): boolean =>
    to !== peg && cost[from] + cost[over] < cost[to];
  for (let jump = jumps.find(isCheaper); jump; jump = jumps.find(isCheaper))
    cost[jump.to] = cost[jump.from] + cost[jump.over];

  const isInReach = (hole: number): boolean => cost[hole] <= others.length;
  return jumps.some(
    ({ from, over }) => (from === peg && isInReach(over)) || (over === peg && isInReach(from)),
  );
}
