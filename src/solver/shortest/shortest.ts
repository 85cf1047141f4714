import type { Jump } from '../../rules/board.js';
import { countMoves } from '../../rules/moves.js';
import type { Position } from '../../rules/position.js';
import { symmetries as boardSymmetries } from '../../rules/symmetry.js';
import type { Verdict } from '../../rules/verdict.js';
import type { Work } from '../../rules/work.js';
import { searchContext } from '../context.js';
import { DEFAULT_MAX_NODES, solve } from '../solve.js';
import { Layers } from './layers.js';
import { meet } from './meet.js';
import { Regions } from './regions.js';
import { Side } from './side.js';

const FIRST_WIDTH = 32;
const WIDENING = 3;
const MAX_ENTRIES = 1 << 21;
const LARGE_MEMORY_SCALE = 8;

export interface Shortest {
  verdict: Verdict;
  solution?: Jump[];
  moves?: number;
  /** No win has fewer moves. That is so of a lost position too, but never of an unknown one. */
  proven: boolean;
}

/** Finds a win with the fewest moves within a budget of nodes, or else the best that it can. */
export function* shortest(position: Position, maxNodes = DEFAULT_MAX_NODES): Work<Shortest> {
  const proof = yield* solve(position, maxNodes);
  const { verdict } = proof;
  let { solution, nodes } = proof;
  if (!solution) return { verdict, proven: verdict === 'lost' };

  const context = searchContext(position, {
    memoryScale: maxNodes > DEFAULT_MAX_NODES ? LARGE_MEMORY_SCALE : 1,
    spend(cost) {
      nodes += cost;
      return true;
    },
  });
  const { pegs } = context;
  const { goal } = position;
  const symmetries = boardSymmetries(position.board).filter(
    (image) =>
      (goal === null || image[goal] === goal) && pegs.every((hole) => pegs.includes(image[hole])),
  );
  const course = { ...context, symmetries, regions: new Regions(context, symmetries) };
  const sides = [new Side(course, false), new Side(course, true)];
  const layers = new Layers(MAX_ENTRIES * context.memoryScale);
  let proven = countMoves(solution) <= 1;
  for (let width = FIRST_WIDTH; !proven; width *= WIDENING) {
    const pass = meet(course, sides, layers, countMoves(solution) - 1, width);
    let state = pass.next();
    for (; !state.done && nodes < maxNodes; state = pass.next()) yield;
    if (!state.done) break;
    solution = state.value.solution ?? solution;
    proven = state.value.proven;
    if (state.value.isOutOfMemory) break;
  }
  return { verdict, solution, moves: countMoves(solution), proven };
}
