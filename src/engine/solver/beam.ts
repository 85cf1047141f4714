import type { Search, SearchContext } from './context.js';
import { PositionTable } from './position-table.js';
import { type Untidiness, untidiness } from './untidiness.js';
import { flippedHigh, flippedLow, isLegal, toWords } from './words.js';

const FIRST_WIDTH = 8;
/** At a memory scale of 1. A beam takes up to 400 bytes for each unit of width. */
const MAX_WIDTH = 1 << 15;
/** Children beyond this average are dropped. They belong to the worst parents. */
const CHILDREN_PER_PARENT = 12;
/** A child is stored as its origin: the index of its parent, then this many bits for its jump. */
const JUMP_BITS = 9;
const JUMP_MASK = (1 << JUMP_BITS) - 1;
/** Scores lie below this. In each layer they are shifted to put the best parent in the middle. */
const SCORES = 2048;
/** Its multiples, modulo 1, spread evenly however many are taken. */
const GOLDEN_RATIO = 0.618;

/**
 * Looks for a win with ever wider beams, each with a slightly different taste. A beam keeps only
 * the tidiest positions of each layer, so its failure proves nothing, and this never gives up.
 */
export function* searchBeams(context: SearchContext): Search {
  const maxWidth = MAX_WIDTH * context.memoryScale;
  let width = FIRST_WIDTH;
  let beam = makeBeam(context, width);
  for (let round = 1; ; round++) {
    const pull = 0.5 + ((round * GOLDEN_RATIO) % 1);
    const solution = yield* beam(untidiness(context, pull));
    if (solution) return solution;
    if (width < maxWidth) {
      width *= 2;
      beam = makeBeam(context, width);
    }
  }
}

/** Sets aside the memory for a beam, which can then be run any number of times. */
function makeBeam(
  { jumps, masks, pegs, isWon, spend }: SearchContext,
  width: number,
): (change: Untidiness) => Search {
  /** The origin of each position that was kept, layer by layer. */
  const origins = new Int32Array(width * pegs.length);
  // Children are sorted by linking them into one list for each score: an origin, then a link.
  // A link of 0 ends a list, so the first pair is never used.
  const children = new Int32Array(width * CHILDREN_PER_PARENT * 2);
  const listHeads = new Int32Array(SCORES);
  let childCount = 0;
  let bestScore = 0;
  // Each position of a layer, best first, is its two words and its score.
  let layer = new Int32Array(width * 3);
  let nextLayer = new Int32Array(width * 3);

  function listChildren(parent: number, change: Untidiness): void {
    const low = layer[parent * 3];
    const high = layer[parent * 3 + 1];
    const bestParentScore = layer[2];
    const parentScore = layer[parent * 3 + 2] - bestParentScore + SCORES / 2;
    for (let jump = 0; jump < jumps.length; jump++) {
      if (!isLegal(masks, jump, low, high)) continue;
      const at = (childCount + 1) * 2;
      if (at >= children.length) return;
      const score = Math.max(0, Math.min(parentScore + change(jump, low, high), SCORES - 1));
      children[at] = (parent << JUMP_BITS) | jump;
      children[at + 1] = listHeads[score];
      listHeads[score] = at;
      childCount++;
      bestScore = Math.min(bestScore, score);
    }
  }

  /** Follows origins back to the start, from a position that took `jumpCount` jumps. */
  function jumpsLeadingTo(origin: number, jumpCount: number): number[] {
    const backwards: number[] = [];
    for (let played = jumpCount; played > 0; played--) {
      backwards.push(origin & JUMP_MASK);
      const parent = origin >> JUMP_BITS;
      origin = origins[(played - 1) * width + parent];
    }
    return backwards.reverse();
  }

  return function* (change) {
    const seen = new PositionTable(width * 4);
    layer.set(toWords(pegs));
    let size = 1;
    for (let depth = 1; size > 0; depth++) {
      listHeads.fill(0);
      childCount = 0;
      bestScore = SCORES;
      for (let parent = 0; parent < size; parent++) {
        listChildren(parent, change);
        if (spend(2)) yield;
      }

      size = 0;
      for (let score = bestScore; childCount > 0 && size < width; score++) {
        for (let at = listHeads[score]; at !== 0 && size < width; at = children[at + 1]) {
          childCount--;
          const origin = children[at];
          const parent = origin >> JUMP_BITS;
          const jump = origin & JUMP_MASK;
          const low = layer[parent * 3] ^ flippedLow(masks, jump);
          const high = layer[parent * 3 + 1] ^ flippedHigh(masks, jump);
          if (isWon(depth + 1, low, high)) return jumpsLeadingTo(origin, depth);
          if (seen.has(low, high)) continue;
          seen.add(low, high);
          origins[depth * width + size] = origin;
          nextLayer[size * 3] = low;
          nextLayer[size * 3 + 1] = high;
          nextLayer[size * 3 + 2] = score;
          size++;
          if (spend(1)) yield;
        }
      }
      [layer, nextLayer] = [nextLayer, layer];
    }
    return undefined;
  };
}
