import type { Jump } from '../../rules/board.js';
import type { Symmetry } from '../../rules/symmetry.js';
import type { SearchContext } from '../context.js';
import { countBits, lowestBit, toWords } from '../words.js';
import { ENTRY, HELD, type Layers, COST, RANK_BITS, RANK_MASK } from './layers.js';
import type { Regions } from './regions.js';
import { SetFinder } from './set-finder.js';

export interface Course extends SearchContext {
  /** Those that leave the puzzle as it is, the identity first. */
  readonly symmetries: readonly Symmetry[];
  readonly regions: Regions;
}

/** One end of the search. The backward side takes jumps back, so its pegs go from `to` to `from`. */
export class Side {
  readonly jumps: readonly Jump[];
  readonly isBackward: boolean;
  readonly #froms: Uint8Array;
  /** For each jump and symmetry: the words that it flips, then those of its landing hole. */
  readonly #imageMasks: Int32Array;
  readonly #symmetries: readonly Symmetry[];
  readonly #images: Int32Array;
  readonly #blockedJumps: SetFinder;
  readonly #regions: Regions;
  readonly #emptyAtStart: Int32Array;
  readonly #arrivalChanges: Int8Array;

  constructor({ holes, jumps, pegs, symmetries, regions }: Course, isBackward: boolean) {
    this.isBackward = isBackward;
    this.jumps = isBackward ? jumps.map(reversed) : jumps;
    this.#froms = Uint8Array.from(this.jumps, ({ from }) => from);
    this.#symmetries = symmetries;
    this.#images = new Int32Array(symmetries.length * 2);
    const imageMasks = (this.#imageMasks = new Int32Array(jumps.length * symmetries.length * 4));
    let at = 0;
    for (const { from, over, to } of this.jumps) {
      for (const image of symmetries) {
        imageMasks.set(toWords([image[from], image[over], image[to]]), at);
        imageMasks.set(toWords([image[to]]), at + 2);
        at += 4;
      }
    }
    this.#blockedJumps = new SetFinder(
      holes.length,
      this.jumps.map(({ from, over, to }) =>
        isBackward ? { pegs: [over, to], gaps: [from] } : { pegs: [to], gaps: [from, over] },
      ),
    );
    this.#regions = regions;
    this.#emptyAtStart = Int32Array.from(toWords(pegs), (word) => ~word);
    const arrival = (hole: number): number => (pegs.includes(hole) ? 0 : 1);
    this.#arrivalChanges = Int8Array.from(
      this.jumps,
      ({ from, over }) => (isBackward ? arrival(over) : 0) - arrival(from),
    );
  }

  /** Offers the open layer each jump from these entries that is within both limits. */
  expand(layers: Layers, first: number, end: number, maxMoves: number, maxRank: number): void {
    const { words } = layers;
    const { isBackward } = this;
    const regions = this.#regions;
    const { all, fullAtStart, around } = regions;
    const froms = this.#froms;
    const images = this.#images;
    const masks = this.#imageMasks;
    const imageCount = this.#symmetries.length;
    const emptyAtStart = this.#emptyAtStart;
    const arrivalChanges = this.#arrivalChanges;
    for (let at = first; at < end; at += ENTRY) {
      if ((words[at + COST] & RANK_MASK) > maxRank) continue;
      const low = words[at];
      const high = words[at + 1];
      const parentMoves = words[at + COST] >> RANK_BITS;
      const parentBroken = regions.broken(low, high);
      const arrivals = countBits(low & emptyAtStart[0]) + countBits(high & emptyAtStart[1]);
      let hasImages = imageCount === 1;
      for (let word = 0; word * 32 < froms.length; word++) {
        let legal = ~this.#blockedJumps.touchedBy(low, high, word);
        for (; legal; legal &= legal - 1) {
          const jump = word * 32 + lowestBit(legal);
          if (jump >= froms.length) break;
          const from = froms[jump];
          const moves = parentMoves + 1 - ((words[at + HELD + (from >> 5)] >> from) & 1);
          const broken = parentBroken | around[from];
          const after = regions.mostApart(all & ~broken);
          const before = Math.max(
            regions.mostApart(fullAtStart & broken) - 1,
            arrivals + arrivalChanges[jump],
          );
          const ahead = isBackward ? before : after;
          const behind = isBackward ? after : before;
          const rank = 2 * moves + ahead - behind;
          if (moves + ahead > maxMoves || rank > maxRank) continue;

          if (!hasImages) this.#findImages(low, high);
          hasImages = true;
          let mask = jump * imageCount * 4;
          let childLow = low ^ masks[mask];
          let childHigh = high ^ masks[mask + 1];
          let toLow = masks[mask + 2];
          let toHigh = masks[mask + 3];
          for (let image = 1; image < imageCount; image++) {
            mask += 4;
            const imageLow = images[image * 2] ^ masks[mask];
            const imageHigh = images[image * 2 + 1] ^ masks[mask + 1];
            if (imageLow > childLow || (imageLow === childLow && imageHigh > childHigh)) continue;
            if (imageLow !== childLow || imageHigh !== childHigh) toLow = toHigh = 0;
            childLow = imageLow;
            childHigh = imageHigh;
            toLow |= masks[mask + 2];
            toHigh |= masks[mask + 3];
          }
          layers.offer(childLow, childHigh, toLow, toHigh, (moves << RANK_BITS) | rank);
        }
      }
    }
  }

  #findImages(low: number, high: number): void {
    const images = this.#images.fill(0);
    const symmetries = this.#symmetries;
    for (let word = 0; word < 2; word++) {
      for (let rest = word ? high : low; rest; rest &= rest - 1) {
        const hole = word * 32 + lowestBit(rest);
        for (let image = 1; image < symmetries.length; image++) {
          const to = symmetries[image][hole];
          images[image * 2 + (to >> 5)] |= 1 << to;
        }
      }
    }
  }
}

export function reversed({ from, over, to }: Jump): Jump {
  return { from: to, over, to: from };
}
