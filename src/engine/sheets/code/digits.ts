/** Packs small numbers into one large one, each in a base of its own, so that none wastes a bit. */

/** A count is written in base 8, and each digit says whether another follows. */
const COUNT_BASE = 8;

export class DigitWriter {
  #number = 0n;
  #scale = 1n;

  get number(): bigint {
    return this.#number;
  }

  put(digit: number | bigint, base: number | bigint): void {
    this.#number += BigInt(digit) * this.#scale;
    this.#scale *= BigInt(base);
  }

  /** Any whole number. Small ones are short. */
  putCount(count: number): void {
    const rest = Math.floor(count / COUNT_BASE);
    this.put(count % COUNT_BASE, COUNT_BASE);
    this.put(rest ? 1 : 0, 2);
    if (rest) this.putCount(rest);
  }
}

/** Takes the digits in the order in which they were put. After the last, every digit is 0. */
export class DigitReader {
  #number: bigint;

  constructor(number: bigint) {
    this.#number = number;
  }

  take(base: number): number {
    return Number(this.takeLarge(BigInt(base)));
  }

  takeLarge(base: bigint): bigint {
    const digit = this.#number % base;
    this.#number /= base;
    return digit;
  }

  /** Throws a `RangeError` for a count outside the limits. */
  takeCount(min: number, max: number): number {
    const digit = this.take(COUNT_BASE);
    const count = this.take(2) ? digit + COUNT_BASE * this.takeCount(1, max) : digit;
    if (count < min || count > max) throw new RangeError('The count is out of range.');
    return count;
  }
}
