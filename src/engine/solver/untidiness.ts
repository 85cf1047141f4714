import type { Place } from '../../core/rules/board.js';
import type { SearchContext } from './context.js';
import { countBits } from './words.js';

// Found by trial on random starts of nine boards. They affect only how soon a win is found.
const PER_DISTANCE = 3;
const PER_CORNER = 8;
const PER_NEIGHBOURING_HOLE = -2;
const PER_NEIGHBOURING_PEG = -10;
/** Where the pegs should gather: 0 is the middle of the board, 1 the middle of the finishes. */
const TOWARDS_FINISH = 0.7;

/** A word with every bit set. */
const ALL_HOLES = -1;

/** By how much a legal jump changes the untidiness of a position. */
export type Untidiness = (jump: number, low: number, high: number) => number;

/**
 * A guess at how hard a position is to clear. Pegs are best side by side, near the finish, and
 * away from edges and from corners, where nothing can jump over them. `pull` scales what a peg's
 * place counts for, against its company.
 */
export function untidiness({ holes, jumps, finishes }: SearchContext, pull: number): Untidiness {
  const neighbours = new Int32Array(holes.length * 2);
  const corners = holes.map(() => PER_CORNER);
  for (const { from, over } of jumps) {
    neighbours[from * 2 + (over >> 5)] |= 1 << over;
    neighbours[over * 2 + (from >> 5)] |= 1 << from;
    corners[over] = 0;
  }
  /** How many neighbours of a hole hold a peg. */
  const company = (hole: number, low: number, high: number): number =>
    countBits(low & neighbours[hole * 2]) + countBits(high & neighbours[hole * 2 + 1]);

  const finishHoles = finishes.map((hole) => holes[hole]);
  const gatheringPoint = (axis: keyof Place): number =>
    TOWARDS_FINISH * mean(finishHoles, axis) + (1 - TOWARDS_FINISH) * mean(holes, axis);
  const column = gatheringPoint('column');
  const row = gatheringPoint('row');
  const weights = holes.map((place, hole) => {
    const distance = Math.hypot(place.column - column, place.row - row);
    const edge = corners[hole] + PER_NEIGHBOURING_HOLE * company(hole, ALL_HOLES, ALL_HOLES);
    // Truncated to an integer, which keeps the beam's inner loop free of floating point.
    return (pull * (PER_DISTANCE * distance ** 1.5 + edge)) | 0;
  });

  return (jump, low, high) => {
    const { from, over, to } = jumps[jump];
    const gained = company(to, low, high) - company(from, low, high) - company(over, low, high);
    return weights[to] - weights[from] - weights[over] + PER_NEIGHBOURING_PEG * gained;
  };
}

function mean(places: readonly Place[], axis: keyof Place): number {
  return places.reduce((sum, place) => sum + place[axis], 0) / places.length;
}
