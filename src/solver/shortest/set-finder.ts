/** Finds which of some sets of holes a position touches, 32 sets and 8 holes at a time. */
export class SetFinder {
  readonly #bytes: number;
  /** For each 32 sets, each byte of a position and each value of it: the sets that it touches. */
  readonly #touched: Int32Array;

  /** A position touches a set with a peg in one of its `pegs`, or none in one of its `gaps`. */
  constructor(holeCount: number, sets: readonly { pegs: number[]; gaps: number[] }[]) {
    const bytes = (this.#bytes = (holeCount + 7) >> 3);
    const touched = (this.#touched = new Int32Array(((sets.length >> 5) + 1) * bytes * 256));
    sets.forEach(({ pegs, gaps }, set) => {
      for (const hole of [...pegs, ...gaps]) {
        const first = ((set >> 5) * bytes + (hole >> 3)) * 256;
        const wanted = pegs.includes(hole) ? 1 : 0;
        for (let value = 0; value < 256; value++) {
          if (((value >> (hole & 7)) & 1) === wanted) touched[first + value] |= 1 << set;
        }
      }
    });
  }

  /** A bit for each of the 32 sets from `32 * word` on. */
  touchedBy(low: number, high: number, word: number): number {
    const touched = this.#touched;
    const bytes = this.#bytes;
    let sets = 0;
    for (let byte = 0; byte < bytes; byte++) {
      const value = ((byte < 4 ? low : high) >> (byte * 8)) & 255;
      sets |= touched[(word * bytes + byte) * 256 + value];
    }
    return sets;
  }
}
