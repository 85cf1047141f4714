const SLOT_WORDS = 3;
const FIRST_CAPACITY = 1024;

export function toWords(set: bigint): [low: number, high: number] {
  return [Number(BigInt.asIntN(32, set)), Number(BigInt.asIntN(32, set >> 32n))];
}

/** Numbers positions 0, 1, 2, … as they are added. A position is two 32-bit words. */
export class PositionIndex {
  size = 0;
  /** Open addressing, three words to a slot: low word, high word, and number + 1 (0 is free). */
  #slots = new Int32Array(SLOT_WORDS * FIRST_CAPACITY);

  /** The position's number, or -1. */
  find(low: number, high: number): number {
    return this.#slots[this.#slotFor(low, high) + 2] - 1;
  }

  add(low: number, high: number): number {
    const capacity = this.#slots.length / SLOT_WORDS;
    if (this.size > capacity / 2) this.#grow();
    const number = this.size;
    this.#put(low, high, number + 1);
    this.size++;
    return number;
  }

  #put(low: number, high: number, mark: number): void {
    const slot = this.#slotFor(low, high);
    this.#slots[slot] = low;
    this.#slots[slot + 1] = high;
    this.#slots[slot + 2] = mark;
  }

  #slotFor(low: number, high: number): number {
    const slots = this.#slots;
    const hash = Math.imul(low ^ (low >>> 15) ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    // As many of the hash's top bits as it takes to number the slots.
    let slot = SLOT_WORDS * (hash >>> (Math.clz32(slots.length) + 2));
    while (slots[slot + 2] && (slots[slot] !== low || slots[slot + 1] !== high)) {
      slot = (slot + SLOT_WORDS) % slots.length;
    }
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += SLOT_WORDS) {
      if (old[slot + 2]) this.#put(old[slot], old[slot + 1], old[slot + 2]);
    }
  }
}
