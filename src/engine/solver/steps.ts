/**
 * The pruning reasons about steps. A step is a jump, or an ending: the last few pegs of a won
 * game, which it replaces by one peg in an imaginary hole, the exit. Every win is then some jumps
 * and exactly one ending, and leaves nothing but that peg, whatever the goal.
 *
 * Endings say more than a finishing hole does, because they know how it must be reached, and they
 * can be ruled out one by one, just as jumps can.
 */
import type { SearchContext } from './context.js';
import { toWords } from './words.js';

/** Pegs in an ending, as many as a step has room for. With fewer, proofs take far longer. */
const ENDING_PEGS = 3;
/** Endings are not taken one jump further back when there are more than this. */
const MANY_ENDINGS = 40;

/** Stands for a step where a question is about the position itself. */
export const NO_STEP = -1;

/**
 * Four holes for each step: three that lose a peg, then one that gains a peg. The board's jumps
 * come first, then the endings. The exit follows the board's holes. The hole after it fills gaps:
 * it weighs 0, and never lacks a peg.
 */
export type StepTable = Uint8Array;

export interface Steps {
  readonly table: StepTable;
  readonly count: number;
  /** The two words of each ending. */
  readonly endings: readonly (readonly number[])[];
  readonly endingPegs: number;
}

export function* listSteps(context: SearchContext): Generator<undefined, Steps> {
  const { jumps } = context;
  const exit = context.holes.length;
  const gap = exit + 1;
  let endings = context.finishes.map((hole) => [hole]);
  let endingPegs = 1;
  while (endingPegs < ENDING_PEGS && endings.length <= MANY_ENDINGS) {
    endings = yield* oneJumpEarlier(endings, context);
    endingPegs++;
  }
  const holes: number[] = [];
  for (const { from, over, to } of jumps) holes.push(from, over, gap, to);
  for (const [first, second = gap, third = gap] of endings) holes.push(first, second, third, exit);
  return {
    table: new Uint8Array(holes),
    count: holes.length / 4,
    endings: endings.map(toWords),
    endingPegs,
  };
}

/** Every position from which one jump leads to one of these, as lists of holes. */
function* oneJumpEarlier(
  endings: number[][],
  { jumps, spend }: SearchContext,
): Generator<undefined, number[][]> {
  const earlier = new Map<string, number[]>();
  for (const ending of endings) {
    if (spend(Math.floor(jumps.length / 16))) yield;
    for (const { from, over, to } of jumps) {
      if (!ending.includes(to) || ending.includes(from) || ending.includes(over)) continue;
      const before = [from, over, ...ending.filter((hole) => hole !== to)];
      earlier.set(toWords(before).join(), before);
    }
  }
  return [...earlier.values()];
}

/** By how much a step lowers the total weight of the pegs. The weights start at `first`. */
export function costOf(
  table: StepTable,
  step: number,
  weights: Float64Array,
  first: number,
): number {
  const at = step * 4;
  return (
    weights[first + table[at]] +
    weights[first + table[at + 1]] +
    weights[first + table[at + 2]] -
    weights[first + table[at + 3]]
  );
}
