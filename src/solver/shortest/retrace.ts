import type { Jump } from '../../rules/board.js';
import type { Symmetry } from '../../rules/symmetry.js';
import { toWords } from '../words.js';
import { ENTRY, HELD, type Layer, movesAt } from './layers.js';
import type { Side } from './side.js';

const WORDS_PER_PAUSE = ENTRY << 18;

/** A position on a side's way, its moves from that side's end, and the peg that must be held. */
export interface Waypoint {
  readonly pegs: number[];
  readonly moves: number;
  readonly held: number | undefined;
}

/**
 * The jumps by which a side came to a position, last first. `trail` has the layers before it,
 * nearest first. Entries keep no link to a parent, as looking for these few costs less.
 */
export function* retrace(
  side: Side,
  symmetries: readonly Symmetry[],
  words: Int32Array,
  trail: Layer[],
  { pegs, moves, held }: Waypoint,
): Generator<undefined, Jump[]> {
  const line: Jump[] = [];
  for (const layer of trail) {
    search: for (const jump of side.jumps) {
      const { from, over, to } = jump;
      if (to !== (held ?? to) || !pegs.includes(to) || pegs.includes(from)) continue;
      if (pegs.includes(over) !== side.isBackward) continue;
      const parent = [from, ...pegs.filter((hole) => hole !== to && hole !== over)];
      if (!side.isBackward) parent.push(over);
      for (const image of symmetries) {
        const at = yield* find(words, layer, ...toWords(parent.map((hole) => image[hole])));
        if (at < 0) continue;
        const isHeld = (words[at + HELD + (image[from] >> 5)] >> image[from]) & 1;
        if (movesAt(words, at) + 1 - isHeld > moves) continue;
        line.push(jump);
        pegs = parent;
        moves = movesAt(words, at);
        held = isHeld ? from : undefined;
        break search;
      }
    }
  }
  return line;
}

function* find(
  words: Int32Array,
  { start, end }: Layer,
  low: number,
  high: number,
): Generator<undefined, number> {
  for (let first = start; first < end; first += WORDS_PER_PAUSE) {
    const last = Math.min(first + WORDS_PER_PAUSE, end);
    yield;
    for (let at = first; at < last; at += ENTRY) {
      if (words[at] === low && words[at + 1] === high) return at;
    }
  }
  return -1;
}
