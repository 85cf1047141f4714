import type { Jump } from '../../rules/board.js';

/** Larger regions are seldom full. */
const MAX_REGION_HOLES = 4;

/**
 * In a region, every jump over one of its holes starts or lands in another. While it is full,
 * nothing from outside can land in it or take a peg from it, so it stays full until a move starts
 * inside. A corner is a region of one hole.
 *
 * Returns the regions that hold no smaller one, smallest first.
 */
export function findRegions(holeCount: number, jumps: readonly Jump[]): number[][] {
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
