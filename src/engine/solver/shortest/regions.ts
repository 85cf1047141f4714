import type { Jump } from '../../../core/rules/board.js';
import type { Symmetry } from '../../../core/rules/symmetry.js';
import type { SearchContext } from '../context.js';
import { countBits, lowestBit } from '../words.js';
import { PatternTable } from './pattern-table.js';

/** Larger regions are seldom full. */
const MAX_REGION_HOLES = 4;
/** A set of regions is one word. */
const MAX_REGIONS = 32;
const CACHE_BITS = 12;

/**
 * In a region, every jump over one of its holes starts or lands in another. While it is full,
 * nothing from outside can land in it or take a peg from it, so it stays full until a move starts
 * inside. Full regions that do not overlap therefore take a move each.
 */
export class Regions {
  readonly fullAtStart: number;
  /** For each hole, the regions that hold it. */
  readonly around: Int32Array;
  readonly #overlaps: Int32Array;
  readonly #patterns: PatternTable;
  /** Pairs of a set of regions and its `mostApart`. */
  readonly #cache = new Int32Array(2 << CACHE_BITS);

  constructor({ holes, jumps, pegs }: SearchContext, symmetries: readonly Symmetry[]) {
    const smallest = findRegions(holes.length, jumps).slice(0, MAX_REGIONS);
    // A position and its images must have the same bounds.
    const regions = smallest.filter((region) =>
      symmetries.every((image) =>
        smallest.some((other) => region.every((hole) => other.includes(image[hole]))),
      ),
    );
    const setOf = (test: (region: number[]) => boolean): number =>
      regions.reduce((set, region, i) => (test(region) ? set | (1 << i) : set), 0);
    this.fullAtStart = setOf((region) => region.every((hole) => pegs.includes(hole)));
    this.around = Int32Array.from(holes, (_, hole) => setOf((region) => region.includes(hole)));
    this.#overlaps = Int32Array.from(regions, (region) =>
      region.reduce((set, hole) => set | this.around[hole], 0),
    );
    this.#patterns = new PatternTable(
      holes.length,
      regions.map((region) => ({ pegs: region, gaps: [] })),
    );
  }

  /** The regions that are full. */
  full(low: number, high: number): number {
    return this.#patterns.fitting(low, high, 0);
  }

  /** The most of these regions that do not overlap. It is exact, so one move changes it little. */
  mostApart(set: number): number {
    const at = (Math.imul(set, 0x9e3779b1) >>> (32 - CACHE_BITS)) * 2;
    return this.#cache[at] === set ? this.#cache[at + 1] : this.#count(set, at);
  }

  #count(set: number, at: number): number {
    if (!set) return 0;
    const rivals = set & this.#overlaps[lowestBit(set)];
    // With at most one rival, taking the first region loses nothing.
    const withFirst = 1 + this.mostApart(set ^ rivals);
    const most =
      countBits(rivals) > 2 ? Math.max(withFirst, this.mostApart(set & (set - 1))) : withFirst;
    this.#cache[at] = set;
    this.#cache[at + 1] = most;
    return most;
  }
}

/** The regions that hold no smaller one, smallest first. A corner is a region of one hole. */
function findRegions(holeCount: number, jumps: readonly Jump[]): number[][] {
  const regions: number[][] = [];
  const jumpsOver = Array.from({ length: holeCount }, (): Jump[] => []);
  for (const jump of jumps) jumpsOver[jump.over].push(jump);

  function grow(holes: number[], size: number): void {
    const isInside = (hole: number): boolean => holes.includes(hole);
    for (const hole of holes) {
      const breach = jumpsOver[hole].find(({ from, to }) => !isInside(from) && !isInside(to));
      if (!breach) continue;
      for (const end of [breach.from, breach.to]) {
        // Each region is grown from its first hole.
        if (holes.length < size && end > holes[0]) grow([...holes, end], size);
      }
      return;
    }
    if (!regions.some((region) => region.every(isInside))) regions.push(holes);
  }

  for (let size = 1; size <= MAX_REGION_HOLES; size++) {
    for (let hole = 0; hole < holeCount; hole++) grow([hole], size);
  }
  return regions;
}
