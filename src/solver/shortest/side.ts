import type { Jump } from '../../rules/board.js';
import type { Symmetry } from '../../rules/symmetry.js';
import type { SearchContext } from '../context.js';
import { countBits, toWords } from '../words.js';
import { ENTRY, HELD, type Layers, MOVES } from './layers.js';
import { SetFinder } from './set-finder.js';

export interface Course extends SearchContext {
  /** Those that leave the puzzle as it is, the identity first. */
  readonly symmetries: readonly Symmetry[];
  readonly regions: readonly number[][];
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
  readonly #brokenRegions: SetFinder;
  /** For each region: its two words, and the regions that it overlaps. */
  readonly #regions: Int32Array;
  readonly #allRegions: number;
  readonly #start: Int32Array;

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
    const used = regions
      .filter((region) => !isBackward || region.every((hole) => pegs.includes(hole)))
      .slice(0, 32);
    this.#brokenRegions = new SetFinder(
      holes.length,
      used.map((gaps) => ({ pegs: [], gaps })),
    );
    this.#regions = new Int32Array(
      used.flatMap((region) => [
        ...toWords(region),
        used.reduce(
          (set, other, i) => (other.some((h) => region.includes(h)) ? set | (1 << i) : set),
          0,
        ),
      ]),
    );
    this.#allRegions = (2 ** used.length - 1) | 0;
    this.#start = new Int32Array(toWords(pegs));
  }

  /** Offers the open layer each child of these entries that might be on a win within `limit`. */
  expand(layers: Layers, first: number, end: number, limit: number, mayAdd: boolean): void {
    const { words } = layers;
    const { isBackward } = this;
    const regions = this.#regions;
    const froms = this.#froms;
    const images = this.#images;
    const masks = this.#imageMasks;
    const imageCount = this.#symmetries.length;
    for (let at = first; at < end; at += ENTRY) {
      const low = words[at];
      const high = words[at + 1];
      const moves = words[at + MOVES];
      const heldLow = words[at + HELD];
      const heldHigh = words[at + HELD + 1];

      const broken = this.#brokenRegions.touchedBy(low, high, 0);
      let counted = isBackward ? broken : ~broken & this.#allRegions;
      let needed = 0;
      let usefulLow = 0;
      let usefulHigh = 0;
      while (counted) {
        const region = (31 - Math.clz32(counted & -counted)) * 3;
        usefulLow |= regions[region];
        usefulHigh |= regions[region + 1];
        counted &= ~regions[region + 2];
        needed++;
      }
      if (isBackward) {
        usefulLow = usefulHigh = -1;
        const arrivals = countBits(low & ~this.#start[0]) + countBits(high & ~this.#start[1]);
        needed = Math.max(needed, arrivals);
      }
      const spare = limit - moves - needed;
      if (spare < -1) continue;
      const moversLow = spare > 0 ? -1 : spare ? heldLow & usefulLow : heldLow | usefulLow;
      const moversHigh = spare > 0 ? -1 : spare ? heldHigh & usefulHigh : heldHigh | usefulHigh;
      if (!(moversLow | moversHigh)) continue;

      if (imageCount > 1) this.#findImages(low, high);
      for (let word = 0; word * 32 < froms.length; word++) {
        let legal = ~this.#blockedJumps.touchedBy(low, high, word);
        for (; legal; legal &= legal - 1) {
          const jump = word * 32 + 31 - Math.clz32(legal & -legal);
          if (jump >= froms.length) break;
          const from = froms[jump];
          if (!(((from < 32 ? moversLow : moversHigh) >> from) & 1)) continue;
          const isHeld = ((from < 32 ? heldLow : heldHigh) >> from) & 1;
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
          layers.offer(childLow, childHigh, toLow, toHigh, moves + 1 - isHeld, mayAdd);
        }
      }
    }
  }

  #findImages(low: number, high: number): void {
    const images = this.#images.fill(0);
    const symmetries = this.#symmetries;
    for (let word = 0; word < 2; word++) {
      for (let rest = word ? high : low; rest; rest &= rest - 1) {
        const hole = word * 32 + 31 - Math.clz32(rest & -rest);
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
