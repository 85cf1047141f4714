import type { Board, Jump } from '../../core/rules/board.js';
import { type Position, applyJump, legalJumps, pegHoles } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';

const MAX_POSITIONS = 100_000;
const POSITIONS_PER_TURN = 500;

/** The pegs that no way of playing on ever uses. With too many ways to try, those out of reach. */
export function* strandedPegs(start: Position): Work<number[]> {
  const outOfReach = pegsOutOfReach(start);
  const unused = new Set(pegHoles(start));
  const seen = new Set([start.pegs]);
  const open = [start];
  for (let tried = 1; open.length && unused.size > outOfReach.length; tried++) {
    if (tried > MAX_POSITIONS) return outOfReach;
    if (tried % POSITIONS_PER_TURN === 0) yield;
    const position = open.pop()!;
    for (const jump of legalJumps(position)) {
      unused.delete(jump.from);
      unused.delete(jump.over);
      const next = applyJump(position, jump);
      if (!seen.has(next.pegs)) open.push(next);
      seen.add(next.pegs);
    }
  }
  return [...unused];
}

/** The pegs that can never again jump or be jumped, as far as a simple argument shows. */
export function pegsOutOfReach(position: Position): number[] {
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
