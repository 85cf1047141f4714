/** An entry is a position's two words, the two of its held pegs, and its moves. */
export const ENTRY = 5;
export const HELD = 2;
export const MOVES = 4;

const FIRST_ENTRIES = 1 << 11;
const GROWTH = 8;
const MAX_LOAD = 0.8;
const WORDS_PER_PAUSE = ENTRY << 16;

/** Positions with the same number of pegs: the entries from one word up to another. */
export interface Layer {
  readonly start: number;
  readonly end: number;
}

/**
 * The memory of one side: finished layers end to end, and after them the open one, a hash table.
 * A position keeps only its fewest moves, and every peg that can be the last to have jumped in so
 * few: its held pegs. A way with more moves is no better, as holding a peg saves just one.
 */
export class Layers {
  words = new Int32Array(FIRST_ENTRIES * ENTRY);
  /** How many more positions the open layer takes. Below 0, it has overflowed. */
  room = 0;
  readonly #maxWords: number;
  #start = 0;
  #end = 0;
  #slotsPerHash = 0;

  constructor(maxEntries: number) {
    this.#maxWords = maxEntries * ENTRY;
  }

  clear(): void {
    this.#start = 0;
  }

  /** Opens an empty layer. Returns false if memory allows fewer slots, and it has only those. */
  *open(slots: number): Generator<undefined, boolean> {
    const start = this.#start;
    const wanted = start + Math.ceil(slots) * ENTRY;
    const end = (this.#end = Math.min(wanted, this.#maxWords));
    const old = this.words;
    let length = old.length;
    while (length < end) length *= GROWTH;
    if (length > old.length) {
      this.words = new Int32Array(length);
      for (let at = 0; at < start; at += WORDS_PER_PAUSE) {
        this.words.set(old.subarray(at, Math.min(at + WORDS_PER_PAUSE, start)), at);
        yield;
      }
    }
    for (let at = start; at < end; at += WORDS_PER_PAUSE) {
      this.words.fill(0, at, Math.min(at + WORDS_PER_PAUSE, end));
      yield;
    }
    this.#slotsPerHash = (end - start) / ENTRY / 2 ** 31;
    this.room = Math.floor(((end - start) / ENTRY) * MAX_LOAD);
    return end === wanted;
  }

  /** Where a position is in the open layer, or else the empty entry where it would go. */
  find(low: number, high: number): number {
    const { words } = this;
    // A jump adds a constant to this hash, so neighbouring parents have neighbouring children.
    const hash = (Math.imul(low, 0x9e3779b1) + Math.imul(high, 0x85ebca6b)) >>> 1;
    let at = this.#start + ((hash * this.#slotsPerHash) | 0) * ENTRY;
    while ((words[at] !== low || words[at + 1] !== high) && words[at] | words[at + 1]) {
      at += ENTRY;
      if (at === this.#end) at = this.#start;
    }
    return at;
  }

  /** Notes a way to a position. */
  offer(low: number, high: number, heldLow: number, heldHigh: number, moves: number): void {
    if (this.room < 0) return;
    const { words } = this;
    const at = this.find(low, high);
    if (!(words[at] | words[at + 1])) {
      this.room--;
      words[at] = low;
      words[at + 1] = high;
    } else if (moves >= words[at + MOVES]) {
      if (moves > words[at + MOVES]) return;
      heldLow |= words[at + HELD];
      heldHigh |= words[at + HELD + 1];
    }
    words[at + HELD] = heldLow;
    words[at + HELD + 1] = heldHigh;
    words[at + MOVES] = moves;
  }

  /** Finishes the open layer by closing its gaps. */
  *close(): Generator<undefined, Layer> {
    const start = this.#start;
    for (let at = start; at < this.#end; at += WORDS_PER_PAUSE) {
      this.#pack(at, Math.min(at + WORDS_PER_PAUSE, this.#end));
      yield;
    }
    return { start, end: this.#start };
  }

  /** Where a position is in a finished layer, or -1. */
  *scan({ start, end }: Layer, low: number, high: number): Generator<undefined, number> {
    const { words } = this;
    for (let first = start; first < end; first += WORDS_PER_PAUSE) {
      yield;
      const at = indexOf(words, first, Math.min(first + WORDS_PER_PAUSE, end), low, high);
      if (at >= 0) return at;
    }
    return -1;
  }

  #pack(from: number, to: number): void {
    const { words } = this;
    let next = this.#start;
    for (let at = from; at < to; at += ENTRY) {
      if (!(words[at] | words[at + 1])) continue;
      for (let word = 0; word < ENTRY; word++) words[next + word] = words[at + word];
      next += ENTRY;
    }
    this.#start = next;
  }
}

export function sizeOf({ start, end }: Layer): number {
  return (end - start) / ENTRY;
}

function indexOf(words: Int32Array, first: number, end: number, low: number, high: number): number {
  for (let at = first; at < end; at += ENTRY) {
    if (words[at] === low && words[at + 1] === high) return at;
  }
  return -1;
}
