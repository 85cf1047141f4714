/** Finds which of some patterns a position fits, 32 patterns and 8 holes at a time. */
export class PatternTable {
  readonly #bytes: number;
  /** For each 32 patterns, each byte of a position and each value of it: those that it fits. */
  readonly #fits: Int32Array;

  /** A pattern needs `pegs` in some holes, and `gaps` in others. */
  constructor(holeCount: number, patterns: readonly { pegs: number[]; gaps: number[] }[]) {
    const bytes = (this.#bytes = (holeCount + 7) >> 3);
    const words = (patterns.length >> 5) + 1;
    const present = new Int32Array(words);
    // For each word and hole, the patterns that a gap spoils, then those that a peg spoils.
    const spoilt = new Int32Array(words * bytes * 16);
    patterns.forEach(({ pegs, gaps }, pattern) => {
      const first = (pattern >> 5) * bytes * 16;
      present[pattern >> 5] |= 1 << pattern;
      for (const hole of pegs) spoilt[first + hole * 2] |= 1 << pattern;
      for (const hole of gaps) spoilt[first + hole * 2 + 1] |= 1 << pattern;
    });

    const fits = (this.#fits = new Int32Array(words * bytes * 256));
    for (let row = 0; row < words * bytes; row++) {
      const first = row * 256;
      fits[first] = present[Math.floor(row / bytes)];
      // Each hole doubles the values that are filled in.
      for (let bit = 0; bit < 8; bit++) {
        const hole = (row * 8 + bit) * 2;
        for (let at = first; at < first + (1 << bit); at++) {
          fits[at + (1 << bit)] = fits[at] & ~spoilt[hole + 1];
          fits[at] &= ~spoilt[hole];
        }
      }
    }
  }

  /** A bit for each of the 32 patterns from `32 * word` on. */
  fitting(low: number, high: number, word: number): number {
    const fits = this.#fits;
    const bytes = this.#bytes;
    let patterns = -1;
    for (let byte = 0; byte < bytes; byte++) {
      const value = ((byte < 4 ? low : high) >> (byte * 8)) & 255;
      patterns &= fits[(word * bytes + byte) * 256 + value];
    }
    return patterns;
  }
}
