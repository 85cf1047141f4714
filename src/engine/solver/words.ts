/** The searches hold a set of holes in two 32-bit words: holes 0 to 31, then 32 to 63. */
import type { Jump } from '../../core/rules/board.js';

// A shift counts modulo 32, so `1 << hole` is the hole's bit in whichever word holds it.
export function toWords(holes: readonly number[]): [low: number, high: number] {
  const words: [number, number] = [0, 0];
  for (const hole of holes) words[hole >> 5] |= 1 << hole;
  return words;
}

export function toHoles(low: number, high: number): number[] {
  const holes: number[] = [];
  for (let hole = 0; hole < 64; hole++) {
    const word = hole < 32 ? low : high;
    if (word & (1 << hole)) holes.push(hole);
  }
  return holes;
}

/** Four words for each jump: the three holes that it flips, then the two that must hold pegs. */
export function jumpMasks(jumps: readonly Jump[]): Int32Array {
  const masks = new Int32Array(jumps.length * 4);
  jumps.forEach(({ from, over, to }, jump) => {
    const at = jump * 4;
    for (const hole of [from, over, to]) masks[at + (hole >> 5)] |= 1 << hole;
    for (const hole of [from, over]) masks[at + 2 + (hole >> 5)] |= 1 << hole;
  });
  return masks;
}

export function flippedLow(masks: Int32Array, jump: number): number {
  return masks[jump * 4];
}

export function flippedHigh(masks: Int32Array, jump: number): number {
  return masks[jump * 4 + 1];
}

export function isLegal(masks: Int32Array, jump: number, low: number, high: number): boolean {
  const at = jump * 4;
  const wrongLow = (low & masks[at]) ^ masks[at + 2];
  const wrongHigh = (high & masks[at + 1]) ^ masks[at + 3];
  return (wrongLow | wrongHigh) === 0;
}

/** Adds up the bits in pairs, then in fours, then in bytes. */
export function countBits(word: number): number {
  word = (word - ((word >> 1) & 0x55555555)) | 0;
  word = (word & 0x33333333) + ((word >> 2) & 0x33333333);
  return Math.imul((word + (word >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The index of the lowest bit that is set. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
