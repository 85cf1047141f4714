import { MAX_HOLES } from '../../core/rules/board.js';

/**
 * A jump flips three holes, so two positions of one game differ by a sum of jumps, modulo 2.
 * Elimination tests that on any board, with no colouring that suits only some lattices. It also
 * works for any subset of the jumps, and the fewer there are, the more positions it tells apart.
 */
export class PositionClasses {
  /** For each hole, the two words of a sum of jumps whose last hole it is, or zeros. */
  readonly #sums = new Int32Array(2 * MAX_HOLES);

  /** Starts again, with no jumps. */
  clear(): void {
    this.#sums.fill(0);
  }

  /** Adds the jump that flips these holes. */
  add(low: number, high: number): void {
    this.#reduce(low, high, true);
  }

  /** Whether positions that differ in these holes are of one class. */
  joins(low: number, high: number): boolean {
    return this.#reduce(low, high, false);
  }

  /** Whether the known sums cancel these holes. What they leave can be kept as a new sum. */
  #reduce(low: number, high: number, keepRest: boolean): boolean {
    const sums = this.#sums;
    while (low | high) {
      const lastHole = high ? 63 - Math.clz32(high) : 31 - Math.clz32(low);
      const at = 2 * lastHole;
      if (!(sums[at] | sums[at + 1])) {
        if (!keepRest) return false;
        sums[at] = low;
        sums[at + 1] = high;
      }
      low ^= sums[at];
      high ^= sums[at + 1];
    }
    return true;
  }
}
