import { type Jump, MAX_HOLES } from '../../../core/rules/board.js';
import type { Symmetry } from '../../../core/rules/symmetry.js';
import type { SearchContext } from '../context.js';
import { countBits, lowestBit, toWords } from '../words.js';
import { ENTRY, HELD, type Layers, MOVES } from './layers.js';
import { PatternTable } from './pattern-table.js';
import type { Regions } from './regions.js';
import { Sieve } from './sieve.js';

export interface MoveContext extends SearchContext {
  /** Those that leave the puzzle as it is, the identity first. */
  readonly symmetries: readonly Symmetry[];
  readonly regions: Regions;
}

/**
 * Makes the jumps of one side of the search, which plays them or else takes them back.
 *
 * With the moving peg lifted off the board, a position shows at least how many moves came before
 * this one, and how many must come after. A move's rank, for a side, is twice that side's moves so
 * far, plus the bound on those ahead of it, less the bound on those behind. One move shifts each
 * bound by at most 1 in the side's favour, so ranks never fall along its way. The bounds cancel
 * between the sides: in a win of n moves, the two ranks of every jump add up to 2n + 2.
 */
export class Jumper {
  /** Each goes `from` where this side finds the peg, `to` where it leaves it. */
  readonly jumps: readonly Jump[];
  /** The lowest rank that has been refused. */
  lowestRefused = Infinity;
  readonly #regions: Regions;
  readonly #sieve: Sieve | undefined;
  readonly #symmetries: readonly Symmetry[];
  readonly #legalJumps: PatternTable;
  readonly #froms: Uint8Array;
  /** For each 32 jumps and each hole, those that start there. */
  readonly #jumpsFrom: Int32Array;
  /** For each jump and symmetry: the words that it flips, then those of its landing hole. */
  readonly #masks: Int32Array;
  /** The words of the parent in hand, under each symmetry. */
  readonly #images: Int32Array;
  /** An arrival is a peg in a hole that began empty. Each took a move that ended there. */
  readonly #emptyAtStart: Int32Array;
  /** For each jump, the arrivals with its peg lifted and its victim in place, less the parent's. */
  readonly #arrivalChanges: Int8Array;

  constructor(
    context: MoveContext,
    readonly isBackward: boolean,
  ) {
    const { holes, pegs, symmetries, regions } = context;
    const jumps = (this.jumps = isBackward ? context.jumps.map(reversed) : context.jumps);
    this.#sieve = isBackward ? new Sieve(context) : undefined;
    this.#regions = regions;
    this.#symmetries = symmetries;
    this.#legalJumps = new PatternTable(
      holes.length,
      jumps.map(({ from, over, to }) =>
        isBackward ? { pegs: [from], gaps: [over, to] } : { pegs: [from, over], gaps: [to] },
      ),
    );
    this.#froms = new Uint8Array(jumps.map(({ from }) => from));
    this.#jumpsFrom = new Int32Array(Math.ceil(jumps.length / 32) * MAX_HOLES);
    jumps.forEach(
      ({ from }, jump) => (this.#jumpsFrom[(jump >> 5) * MAX_HOLES + from] |= 1 << jump),
    );
    const masks: number[] = [];
    for (const { from, over, to } of jumps) {
      for (const image of symmetries) {
        masks.push(...toWords([image[from], image[over], image[to]]), ...toWords([image[to]]));
      }
    }
    this.#masks = new Int32Array(masks);
    this.#images = new Int32Array(symmetries.length * 2);
    this.#emptyAtStart = new Int32Array(toWords(pegs).map((word) => ~word));
    const arrival = (hole: number): number => (pegs.includes(hole) ? 0 : 1);
    this.#arrivalChanges = new Int8Array(
      jumps.map(({ from, over }) => (isBackward ? arrival(over) : 0) - arrival(from)),
    );
  }

  /** Offers the open layer every jump from these entries whose rank is at most `maxRank`. */
  expand(layers: Layers, first: number, end: number, maxRank: number): void {
    const { words } = layers;
    const { isBackward } = this;
    const regions = this.#regions;
    const { fullAtStart, around } = regions;
    const sieve = this.#sieve;
    const froms = this.#froms;
    const emptyAtStart = this.#emptyAtStart;
    const arrivalChanges = this.#arrivalChanges;
    const images = this.#images;
    for (let at = first; at < end; at += ENTRY) {
      const low = (images[0] = words[at]);
      const high = (images[1] = words[at + 1]);
      const parentFull = regions.full(low, high);
      const parentAfter = regions.mostApart(parentFull);
      const parentBroken = regions.mostApart(fullAtStart & ~parentFull);
      const arrivals = countBits(low & emptyAtStart[0]) + countBits(high & emptyAtStart[1]);
      // Lifting a peg changes each bound by at most 1. That often rules out every new move.
      const leastLead = isBackward
        ? Math.max(parentBroken, arrivals) - 1 - parentAfter
        : Math.max(parentAfter - 1, 0) - Math.max(parentBroken, arrivals);
      const mustGoOn = 2 * (words[at + MOVES] + 1) + leastLead >= this.lowestRefused;
      let isLoaded = false;
      for (let word = 0; word * 32 < froms.length; word++) {
        let legal = mustGoOn ? this.#jumpsOfHeld(words, at, word) : -1;
        if (legal) legal &= this.#legalJumps.fitting(low, high, word);
        for (; legal; legal &= legal - 1) {
          const jump = word * 32 + lowestBit(legal);
          const from = froms[jump];
          const moves = words[at + MOVES] + 1 - ((words[at + HELD + (from >> 5)] >> from) & 1);
          const full = parentFull & ~around[from];
          const after = full === parentFull ? parentAfter : regions.mostApart(full);
          const broken =
            full === parentFull ? parentBroken : regions.mostApart(fullAtStart & ~full);
          // One of the broken regions may be this move's own work.
          const before = Math.max(broken - 1, arrivals + arrivalChanges[jump]);
          const rank = 2 * moves + (isBackward ? before - after : after - before);
          if (rank > maxRank) {
            if (rank < this.lowestRefused) this.lowestRefused = rank;
            continue;
          }
          if (!isLoaded) {
            if (images.length > 2) this.#findImages();
            sieve?.load(low, high);
            isLoaded = true;
          }
          if (sieve && !sieve.allows(jump)) continue;
          this.#offerLeastImage(layers, jump, moves);
          if (sieve?.isStudyDue) {
            const mask = jump * images.length * 2;
            sieve.study(low ^ this.#masks[mask], high ^ this.#masks[mask + 1]);
            isLoaded = false;
          }
        }
      }
    }
  }

  /** Which of the 32 jumps from `32 * word` on start from a peg that an entry holds. */
  #jumpsOfHeld(words: Int32Array, at: number, word: number): number {
    let jumps = 0;
    for (let half = 0; half < 2; half++) {
      for (let held = words[at + HELD + half]; held; held &= held - 1) {
        jumps |= this.#jumpsFrom[word * MAX_HOLES + half * 32 + lowestBit(held)];
      }
    }
    return jumps;
  }

  #findImages(): void {
    const images = this.#images.fill(0, 2);
    const symmetries = this.#symmetries;
    for (let word = 0; word < 2; word++) {
      for (let rest = images[word]; rest; rest &= rest - 1) {
        const hole = word * 32 + lowestBit(rest);
        for (let image = 1; image < symmetries.length; image++) {
          const to = symmetries[image][hole];
          images[image * 2 + (to >> 5)] |= 1 << to;
        }
      }
    }
  }

  /** Where several symmetries give the least image, the peg is held in each of its places. */
  #offerLeastImage(layers: Layers, jump: number, moves: number): void {
    const images = this.#images;
    const masks = this.#masks;
    let mask = jump * images.length * 2;
    let low = images[0] ^ masks[mask];
    let high = images[1] ^ masks[mask + 1];
    let heldLow = masks[mask + 2];
    let heldHigh = masks[mask + 3];
    for (let at = 2; at < images.length; at += 2) {
      mask += 4;
      const imageLow = images[at] ^ masks[mask];
      const imageHigh = images[at + 1] ^ masks[mask + 1];
      if (imageLow > low || (imageLow === low && imageHigh > high)) continue;
      if (imageLow !== low || imageHigh !== high) heldLow = heldHigh = 0;
      low = imageLow;
      high = imageHigh;
      heldLow |= masks[mask + 2];
      heldHigh |= masks[mask + 3];
    }
    layers.offer(low, high, heldLow, heldHigh, moves);
  }
}

export function reversed({ from, over, to }: Jump): Jump {
  return { from: to, over, to: from };
}
