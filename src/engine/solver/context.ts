import type { Hole, Jump } from '../../core/rules/board.js';
import { type Position, pegHoles } from '../../core/rules/position.js';
import { PositionClasses } from './position-class.js';
import { flippedHigh, flippedLow, jumpMasks, toWords } from './words.js';

export interface Limits {
  /** Multiplies the limits on memory. */
  readonly memoryScale: number;
  /** Counts work, in nodes, and says whether it is time to yield. */
  readonly spend: (nodes: number) => boolean;
}

/** What both searches are given: the position to decide, in their form, and their limits. */
export interface SearchContext extends Limits {
  readonly holes: readonly Hole[];
  readonly jumps: readonly Jump[];
  /** See `jumpMasks`. */
  readonly masks: Int32Array;
  /** The holes that hold a peg at the start. */
  readonly pegs: readonly number[];
  /** The holes in which the last peg may stand. */
  readonly finishes: readonly number[];
  /** The start has depth 1, and each jump adds 1. */
  readonly isWon: (depth: number, low: number, high: number) => boolean;
}

/** Ends with the indices of winning jumps, or with nothing if it finds none. */
export type Search = Generator<undefined, number[] | undefined, undefined>;

/** A position on the depth-first search's path, while the pruner studies it. */
export interface StudiedPosition {
  readonly low: number;
  readonly high: number;
  /** The same pegs, as a list of holes. */
  readonly pegs: readonly number[];
  readonly depth: number;
  /** The jump that was played at each depth on the way here. */
  readonly path: Int32Array;
}

export function searchContext(position: Position, { memoryScale, spend }: Limits): SearchContext {
  const { holes, jumps } = position.board;
  const masks = jumpMasks(jumps);
  const pegs = pegHoles(position);
  const finishes = possibleFinishes(position, masks, pegs);
  const [finishLow, finishHigh] = toWords(finishes);
  const isWon = (depth: number, low: number, high: number): boolean =>
    depth === pegs.length && ((low & finishLow) | (high & finishHigh)) !== 0;
  return { holes, jumps, masks, pegs, finishes, isWon, memoryScale, spend };
}

/** The holes in which the last peg could stand, going by position class. */
function possibleFinishes({ board, goal }: Position, masks: Int32Array, pegs: number[]): number[] {
  const classes = new PositionClasses();
  for (let jump = 0; jump < board.jumps.length; jump++) {
    classes.add(flippedLow(masks, jump), flippedHigh(masks, jump));
  }
  const [low, high] = toWords(pegs);
  const candidates = goal === null ? [...board.holes.keys()] : [goal];
  return candidates.filter((hole) => {
    const [finishLow, finishHigh] = toWords([hole]);
    return classes.joins(low ^ finishLow, high ^ finishHigh);
  });
}
