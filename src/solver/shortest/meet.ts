import type { Jump } from '../../rules/board.js';
import { toHoles, toWords } from '../words.js';
import { ENTRY, HELD, type Layer, type Layers, MOVES, sizeOf } from './layers.js';
import { type Course, type Side, reversed } from './side.js';

const ENTRIES_PER_TURN = 256;
/** Slots in a layer's table for each position that it is expected to get. */
const SLOTS_PER_POSITION = 2;
const FIRST_GROWTH = 8;

export type Outcome = Jump[] | 'none' | 'outOfMemory';

/**
 * Finds a shortest win, if one has at most `limit` moves. It works forwards from the start and
 * backwards from the finishes, a jump at a time on the side with fewer positions, until they meet.
 */
export function* meet(
  course: Course,
  sides: readonly Side[],
  layers: Layers,
  limit: number,
): Generator<undefined, Outcome> {
  const { pegs, finishes, spend } = course;

  function* inTurns({ start, end }: Layer, act: (first: number, end: number) => void) {
    for (let at = start; at < end && layers.room >= 0; at += ENTRIES_PER_TURN * ENTRY) {
      const turn = { start: at, end: Math.min(at + ENTRIES_PER_TURN * ENTRY, end) };
      act(turn.start, turn.end);
      if (spend(sizeOf(turn))) yield;
    }
  }

  layers.clear();
  const trails: Layer[][] = [];
  for (const positions of [[pegs], finishes.map((hole) => [hole])]) {
    yield* layers.open(positions.length * SLOTS_PER_POSITION);
    for (const holes of positions) layers.offer(...toWords(holes), 0, 0, 0, true);
    trails.push([yield* layers.close()]);
  }

  for (let jumpsApart = pegs.length - 1; ; jumpsApart--) {
    const turn = sizeOf(trails[0][0]) <= sizeOf(trails[1][0]) ? 0 : 1;
    const side = sides[turn];
    const [parents, grandparents] = trails[turn];
    const size = sizeOf(parents);
    if (!size) return 'none';

    if (jumpsApart > 1) {
      const growth = grandparents ? size / sizeOf(grandparents) : FIRST_GROWTH;
      for (let slots = (size * growth + 16) * SLOTS_PER_POSITION; ; slots *= 2) {
        const fits = yield* layers.open(slots);
        yield* inTurns(parents, (first, end) => side.expand(layers, first, end, limit, true));
        if (layers.room >= 0) break;
        if (!fits) return 'outOfMemory';
      }
      trails[turn].unshift(yield* layers.close());
      continue;
    }

    // The last jump only has to reach positions that the other side has.
    const [targets] = trails[1 - turn];
    yield* layers.open(sizeOf(targets) * SLOTS_PER_POSITION);
    const { words } = layers;
    yield* inTurns(targets, (first, end) => {
      for (let at = first; at < end; at += ENTRY) {
        layers.offer(words[at], words[at + 1], 0, 0, limit + 2, true);
      }
    });
    if (layers.room < 0) return 'outOfMemory';
    yield* inTurns(parents, (first, end) => side.expand(layers, first, end, limit, false));
    let fewest = limit + 1;
    let best: { at: number; twin: number; held?: number } | undefined;
    yield* inTurns(targets, (first, end) => {
      for (let at = first; at < end; at += ENTRY) {
        const twin = layers.find(words[at], words[at + 1]);
        const heldLow = words[at + HELD] & words[twin + HELD];
        const heldHigh = words[at + HELD + 1] & words[twin + HELD + 1];
        // A peg that both sides hold is in the middle of a move, which both have counted.
        const moves = words[at + MOVES] + words[twin + MOVES] - (heldLow | heldHigh ? 1 : 0);
        if (moves >= fewest) continue;
        fewest = moves;
        best = { at, twin, held: toHoles(heldLow, heldHigh)[0] };
      }
    });
    if (!best) return 'none';

    const halves: Jump[][] = [];
    halves[turn] = yield* retrace(course, side, words, trails[turn], best.twin, best.held);
    const [, ...earlier] = trails[1 - turn];
    halves[1 - turn] = yield* retrace(course, sides[1 - turn], words, earlier, best.at, best.held);
    return [...halves[0].reverse(), ...halves[1].map(reversed)];
  }
}

/** The jumps by which a side came to an entry, last first. The last lands on `held`, if given. */
function* retrace(
  { symmetries }: Course,
  { jumps, isBackward }: Side,
  words: Int32Array,
  trail: Layer[],
  entry: number,
  held: number | undefined,
): Generator<undefined, Jump[]> {
  const line: Jump[] = [];
  let pegs = toHoles(words[entry], words[entry + 1]);
  let moves = words[entry + MOVES];
  for (const layer of trail) {
    search: for (const jump of jumps) {
      const { from, over, to } = jump;
      if (to !== (held ?? to) || !pegs.includes(to) || pegs.includes(from)) continue;
      if (pegs.includes(over) !== isBackward) continue;
      const before = pegs.filter((hole) => hole !== to && hole !== over);
      before.push(from);
      if (!isBackward) before.push(over);
      for (const image of symmetries) {
        const at = scan(words, layer, ...toWords(before.map((hole) => image[hole])));
        yield;
        if (at < 0) continue;
        const isHeld = (words[at + HELD + (image[from] >> 5)] >> image[from]) & 1;
        if (words[at + MOVES] + 1 - isHeld > moves) continue;
        line.push(jump);
        pegs = before;
        moves = words[at + MOVES];
        held = isHeld ? from : undefined;
        break search;
      }
    }
  }
  return line;
}

function scan(words: Int32Array, { start, end }: Layer, low: number, high: number): number {
  for (let at = start; at < end; at += ENTRY) {
    if (words[at] === low && words[at + 1] === high) return at;
  }
  return -1;
}
