import type { Jump } from '../../rules/board.js';
import { toHoles, toWords } from '../words.js';
import { ENTRY, HELD, type Layer, type Layers, movesAt, sizeOf } from './layers.js';
import { type Waypoint, retrace } from './retrace.js';
import { type Course, type Side, reversed } from './side.js';

const ENTRIES_PER_TURN = 256;
/** Slots in a layer's table for each position that it is expected to get. */
const SLOTS_PER_POSITION = 2;
const FIRST_GROWTH = 8;

export interface Outcome {
  /** The shortest win that was found within the limit on moves. */
  solution?: Jump[];
  /** No win is shorter than that one, or without it, within the limit. */
  proven: boolean;
  isOutOfMemory: boolean;
}

/** How far a side has come. Its lists begin at its own end of the game. */
interface Front {
  readonly side: Side;
  readonly trail: Layer[];
  /** For each jump, the highest rank that was let through. */
  readonly maxRanks: number[];
  /** Children for each parent, in the last layer. */
  growth: number;
}

export function* meet(
  course: Course,
  sides: readonly Side[],
  layers: Layers,
  maxMoves: number,
  width: number,
): Generator<undefined, Outcome> {
  const { pegs, finishes, symmetries, spend } = course;
  const jumpCount = pegs.length - 1;
  const fronts: Front[] = [];
  let meeting: (Waypoint & { trail: Layer[] })[] | undefined;
  let isOutOfMemory = false;

  function* inTurns({ start, end }: Layer, act: (first: number, end: number) => void) {
    for (let at = start; at < end && layers.room >= 0; at += ENTRIES_PER_TURN * ENTRY) {
      const turnEnd = Math.min(at + ENTRIES_PER_TURN * ENTRY, end);
      act(at, turnEnd);
      if (spend((turnEnd - at) / ENTRY)) yield;
    }
  }

  /** The rank that a side must let through at a jump, to cover what the other did not. */
  function rankNeeded(other: Front, jump: number): number {
    return 2 * maxMoves + 1 - (other.maxRanks[jumpCount - 1 - jump] ?? 0);
  }

  /** Looks in the open layer for some of the other side's entries. */
  function lookForMeetings(front: Front, other: Front, first: number, end: number): void {
    const { words } = layers;
    for (let at = first; at < end; at += ENTRY) {
      const twin = layers.find(words[at], words[at + 1]);
      if (!(words[twin] | words[twin + 1])) continue;
      const heldLow = words[at + HELD] & words[twin + HELD];
      const heldHigh = words[at + HELD + 1] & words[twin + HELD + 1];
      // A peg that both sides hold is in the middle of a move, which both have counted.
      const moves = movesAt(words, at) + movesAt(words, twin) - (heldLow | heldHigh ? 1 : 0);
      if (moves > maxMoves) continue;
      maxMoves = moves - 1;
      const place = {
        pegs: toHoles(words[at], words[at + 1]),
        held: toHoles(heldLow, heldHigh)[0],
      };
      const depth = front.trail.length;
      meeting = [
        { ...place, moves: movesAt(words, twin), trail: front.trail.slice().reverse() },
        {
          ...place,
          moves: movesAt(words, at),
          trail: other.trail.slice(0, jumpCount - depth).reverse(),
        },
      ];
      if (front.side.isBackward) meeting.reverse();
    }
  }

  function* advance(front: Front, other: Front): Generator<undefined, void> {
    const { side, trail, maxRanks } = front;
    const parents = trail.at(-1)!;
    const ceiling = Math.min(maxRanks.at(-1) ?? Infinity, rankNeeded(other, maxRanks.length));
    let maxRank = 0;
    let count = parents.ranks[0];
    while (maxRank < ceiling && count + parents.ranks[maxRank + 1] <= width) {
      count += parents.ranks[++maxRank];
    }
    for (let slots = (count * front.growth + 16) * SLOTS_PER_POSITION; ; slots *= 2) {
      const fits = yield* layers.open(slots);
      yield* inTurns(parents, (first, end) => side.expand(layers, first, end, maxMoves, maxRank));
      if (layers.room >= 0) break;
      isOutOfMemory = !fits;
      if (isOutOfMemory) return;
    }
    const twins = other.trail[jumpCount - trail.length];
    if (twins && count)
      yield* inTurns(twins, (first, end) => lookForMeetings(front, other, first, end));
    const children = yield* layers.close();
    front.growth = sizeOf(children) / (count || 1);
    trail.push(children);
    maxRanks.push(maxRank);
  }

  layers.clear();
  for (const side of sides) {
    const ends = side.isBackward ? finishes.map((hole) => [hole]) : [pegs];
    yield* layers.open(ends.length * SLOTS_PER_POSITION);
    for (const holes of ends) layers.offer(...toWords(holes), 0, 0, 0);
    fronts.push({ side, trail: [yield* layers.close()], maxRanks: [], growth: FIRST_GROWTH });
  }

  const [forward, backward] = fronts;
  const load = ({ trail }: Front): number =>
    trail.length > jumpCount ? Infinity : sizeOf(trail.at(-1)!);
  while (!isOutOfMemory && Math.min(load(forward), load(backward)) < Infinity) {
    yield* load(forward) <= load(backward)
      ? advance(forward, backward)
      : advance(backward, forward);
  }
  const proven =
    !isOutOfMemory && forward.maxRanks.every((rank, jump) => rank >= rankNeeded(backward, jump));
  if (!meeting) return { proven, isOutOfMemory };

  const halves: Jump[][] = [];
  for (const [i, point] of meeting.entries()) {
    halves.push(yield* retrace(sides[i], symmetries, layers.words, point.trail, point));
  }
  return { solution: [...halves[0].reverse(), ...halves[1].map(reversed)], proven, isOutOfMemory };
}
