import type { Jump } from '../../../core/rules/board.js';
import { toHoles, toWords } from '../words.js';
import { Jumper, type MoveContext } from './jumper.js';
import { ENTRY, HELD, type Layer, Layers, MOVES, sizeOf } from './layers.js';

/** At a memory scale of 1: 20 MiB. */
const MAX_ENTRIES = 1 << 20;
const ENTRIES_PER_TURN = 128;
/** What an entry counts for in the budget, as a parent and when it is looked up. */
const NODES_PER_PARENT = 1;
const NODES_PER_LOOKUP = 1 / 8;
/** Slots in a layer's table for each position that it is expected to get. */
const SLOTS_PER_POSITION = 2;
const FIRST_GROWTH = 8;

/** A position that both sides have reached, and so a win. */
export interface Meeting {
  readonly pegs: number[];
  /** The peg that is in the middle of a move, if one is. */
  readonly held: number | undefined;
  readonly moves: number;
}

/**
 * Whether the sides have met on every win of at most `maxMoves`. The two ranks of any of its jumps
 * add up to at most 2 * maxMoves + 2, so if the next ranks add up to more, one side has that jump.
 */
export function areAllMet(one: Side, other: Side, maxMoves: number): boolean {
  return maxMoves < 1 || one.nextRank + other.nextRank > 2 * maxMoves + 2;
}

/** One end of the search: all that can be reached from there by moves up to some rank. */
export class Side {
  /** The lowest rank of a move that it has not followed. */
  nextRank = 0;
  /** How many positions it holds. */
  size = 0;
  /** The shortest win that the last sweep met. */
  meeting: Meeting | undefined;
  readonly #context: MoveContext;
  readonly #jumper: Jumper;
  readonly #layers: Layers;
  /** Its layers, by the number of jumps from its own end. */
  #trail: Layer[] = [];

  constructor(context: MoveContext, isBackward: boolean) {
    this.#context = context;
    this.#jumper = new Jumper(context, isBackward);
    this.#layers = new Layers(MAX_ENTRIES * context.memoryScale);
  }

  /**
   * Starts again from its end, with moves of the next rank too, and looks for the other side's
   * positions on wins of at most `maxMoves`. It stops at one that earlier sweeps
   * show to be shortest. Returns false if memory runs out.
   */
  *sweep(other: Side, maxMoves: number): Generator<undefined, boolean> {
    const { pegs, finishes } = this.#context;
    const jumper = this.#jumper;
    const layers = this.#layers;
    const trail: Layer[] = (this.#trail = []);
    const ends = jumper.isBackward ? finishes.map((hole) => [hole]) : [pegs];
    jumper.lowestRefused = Infinity;
    this.meeting = undefined;
    this.size = 0;
    layers.clear();

    let expected = ends.length;
    while (trail.length < pegs.length && expected) {
      const parents = trail.at(-1);
      const fits = yield* layers.open((expected + 16) * SLOTS_PER_POSITION);
      if (parents) {
        yield* this.#inTurns(parents, NODES_PER_PARENT, (first, end) =>
          jumper.expand(layers, first, end, this.nextRank),
        );
      } else {
        for (const holes of ends) layers.offer(...toWords(holes), 0, 0, 0);
      }
      if (layers.room < 0) {
        if (!fits) return false;
        expected *= 2;
        continue;
      }

      const twins = other.#trail[pegs.length - 1 - trail.length];
      if (twins) {
        yield* this.#inTurns(twins, NODES_PER_LOOKUP, (first, end) => {
          maxMoves = this.#meet(other.#layers.words, first, end, maxMoves);
        });
      }
      const layer = yield* layers.close();
      const size = sizeOf(layer);
      expected = size * (parents ? size / sizeOf(parents) : FIRST_GROWTH);
      this.size += size;
      trail.push(layer);
      if (areAllMet(this, other, maxMoves)) return true;
    }
    this.nextRank = jumper.lowestRefused;
    return true;
  }

  /** Works through a layer, unless the open one overflows. */
  *#inTurns({ start, end }: Layer, nodesEach: number, act: (first: number, end: number) => void) {
    for (let at = start; at < end && this.#layers.room >= 0; at += ENTRIES_PER_TURN * ENTRY) {
      const turnEnd = Math.min(at + ENTRIES_PER_TURN * ENTRY, end);
      act(at, turnEnd);
      if (this.#context.spend((nodesEach * (turnEnd - at)) / ENTRY)) yield;
    }
  }

  /** Looks for some of the other side's entries in the open layer. Returns the new `maxMoves`. */
  #meet(twins: Int32Array, first: number, end: number, maxMoves: number): number {
    const layers = this.#layers;
    const { words } = layers;
    for (let twin = first; twin < end; twin += ENTRY) {
      const at = layers.find(twins[twin], twins[twin + 1]);
      if (!(words[at] | words[at + 1])) continue;
      const heldLow = words[at + HELD] & twins[twin + HELD];
      const heldHigh = words[at + HELD + 1] & twins[twin + HELD + 1];
      // A peg that both sides hold is in the middle of a move, which both have counted.
      const moves = words[at + MOVES] + twins[twin + MOVES] - (heldLow | heldHigh ? 1 : 0);
      if (moves > maxMoves) continue;
      const [held] = toHoles(heldLow, heldHigh);
      this.meeting = { pegs: toHoles(words[at], words[at + 1]), held, moves };
      maxMoves = moves - 1;
    }
    return maxMoves;
  }

  /**
   * The jumps by which it came to a meeting, last first. Entries have no link to a parent, as
   * looking for these few costs less.
   */
  *retrace({ pegs, held }: Meeting): Generator<undefined, Jump[]> {
    const { jumps, isBackward } = this.#jumper;
    const depth = isBackward ? pegs.length - 1 : this.#context.pegs.length - pegs.length;
    const line: Jump[] = [];
    let { moves } = (yield* this.#recall(depth, pegs))!;
    while (line.length < depth) {
      for (const jump of jumps) {
        const { from, over, to } = jump;
        if (to !== (held ?? to) || !pegs.includes(to) || pegs.includes(from)) continue;
        if (pegs.includes(over) !== isBackward) continue;
        const parentPegs = [from, ...pegs.filter((hole) => hole !== to && hole !== over)];
        if (!isBackward) parentPegs.push(over);
        const parent = yield* this.#recall(depth - line.length - 1, parentPegs);
        if (!parent || parent.moves + (parent.holds(from) ? 0 : 1) > moves) continue;
        line.push(jump);
        pegs = parentPegs;
        moves = parent.moves;
        held = parent.holds(from) ? from : undefined;
        break;
      }
    }
    return line;
  }

  /** What a finished layer knows of a position, in whichever image it has it. */
  *#recall(depth: number, pegs: number[]) {
    const { words } = this.#layers;
    for (const image of this.#context.symmetries) {
      const at = yield* this.#layers.scan(
        this.#trail[depth],
        ...toWords(pegs.map((hole) => image[hole])),
      );
      if (at < 0) continue;
      const held = toHoles(words[at + HELD], words[at + HELD + 1]);
      return { moves: words[at + MOVES], holds: (hole: number) => held.includes(image[hole]) };
    }
    return undefined;
  }
}
