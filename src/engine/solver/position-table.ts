import { countBits } from './words.js';

/** Words in a bucket: four positions, newest first. */
const BUCKET = 8;
const WORDS_PER_PAUSE = 2048;

/**
 * A set of positions in bounded memory. It holds them whole, so it may forget a position, which
 * costs time, but never mistakes one for another.
 */
export class PositionTable {
  #words: Int32Array;
  #added = 0;

  /** `capacity` is a power of two, from 8 up. */
  constructor(capacity: number) {
    this.#words = new Int32Array(capacity * 2);
  }

  #bucketOf(low: number, high: number): number {
    const hash = Math.imul(low ^ (low >>> 15) ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    // The hash's top bits are its best mixed.
    const word = hash >>> (Math.clz32(this.#words.length) + 1);
    return word & ~(BUCKET - 1);
  }

  has(low: number, high: number): boolean {
    const words = this.#words;
    const first = this.#bucketOf(low, high);
    for (let at = first; at < first + BUCKET; at += 2) {
      if (words[at] === low && words[at + 1] === high) return true;
    }
    return false;
  }

  add(low: number, high: number): void {
    const words = this.#words;
    const first = this.#bucketOf(low, high);
    // Of the two oldest, keep the one with more pegs in its low word: it took longer to search.
    const oldest = first + BUCKET - 2;
    const nextOldest = oldest - 2;
    const keepsOldest =
      words[oldest] !== 0 && countBits(words[oldest]) > countBits(words[nextOldest]);
    const dropped = keepsOldest ? nextOldest : oldest;
    for (let at = dropped + 1; at > first + 1; at--) words[at] = words[at - 2];
    words[first] = low;
    words[first + 1] = high;
    this.#added++;
  }

  /** Whether it is half full, and still below `maxCapacity`. */
  shouldGrow(maxCapacity: number): boolean {
    const capacity = this.#words.length / 2;
    return this.#added >= capacity / 2 && capacity < maxCapacity;
  }

  /** Grows fourfold. */
  *grow(): Generator<undefined, void> {
    const old = this.#words;
    this.#words = new Int32Array(old.length * 4);
    this.#added = 0;
    for (let first = 0; first < old.length; first += WORDS_PER_PAUSE) {
      this.#addAll(old.subarray(first, first + WORDS_PER_PAUSE));
      yield;
    }
  }

  #addAll(words: Int32Array): void {
    for (let at = 0; at < words.length; at += 2) {
      if (words[at] | words[at + 1]) this.add(words[at], words[at + 1]);
    }
  }
}
