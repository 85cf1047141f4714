import type { Jump } from '../../../core/rules/board.js';
import { countMoves } from '../../../core/rules/moves.js';
import type { Position, Verdict } from '../../../core/rules/position.js';
import { symmetries as boardSymmetries } from '../../../core/rules/symmetry.js';
import type { Work } from '../../../core/work.js';
import { type Limits, searchContext } from '../context.js';
import { DEFAULT_MAX_NODES, solve } from '../solve.js';
import { type MoveContext, reversed } from './jumper.js';
import { Regions } from './regions.js';
import { Side, areAllMet } from './side.js';

/** A budget above the default may also take this many times the memory. */
const LARGE_MEMORY_SCALE = 8;

export interface Shortest {
  verdict: Verdict;
  solution?: Jump[];
  moves?: number;
  /** No win has fewer moves. That is so of a lost position too, but never of an unknown one. */
  proven: boolean;
}

/** Finds a win with the fewest moves within a budget of nodes, or else the best that it can. */
export function* shortest(position: Position, maxNodes = DEFAULT_MAX_NODES): Work<Shortest, never> {
  const proof = yield* solve(position, maxNodes);
  const { verdict } = proof;
  let { solution, nodes } = proof;
  if (!solution) return { verdict, proven: verdict === 'lost' };

  const context = moveContext(position, {
    memoryScale: maxNodes > DEFAULT_MAX_NODES ? LARGE_MEMORY_SCALE : 1,
    spend(cost) {
      nodes += cost;
      return true;
    },
  });
  const forward = new Side(context, false);
  const backward = new Side(context, true);
  let moves = countMoves(solution);
  while (!areAllMet(forward, backward, moves - 1)) {
    const [side, other] = forward.size <= backward.size ? [forward, backward] : [backward, forward];
    const sweep = side.sweep(other, moves - 1);
    let state = sweep.next();
    for (; !state.done && nodes < maxNodes; state = sweep.next()) yield;
    if (side.meeting && state.value) {
      const opening = yield* forward.retrace(side.meeting);
      const ending = yield* backward.retrace(side.meeting);
      solution = [...opening.reverse(), ...ending.map(reversed)];
      moves = countMoves(solution);
    }
    if (!state.value) return { verdict, solution, moves, proven: false };
  }
  return { verdict, solution, moves, proven: true };
}

function moveContext(position: Position, limits: Limits): MoveContext {
  const context = searchContext(position, limits);
  const { board, goal } = position;
  const { pegs } = context;
  const symmetries = boardSymmetries(board).filter(
    (image) =>
      (goal === null || image[goal] === goal) && pegs.every((hole) => pegs.includes(image[hole])),
  );
  return { ...context, symmetries, regions: new Regions(context, symmetries) };
}
