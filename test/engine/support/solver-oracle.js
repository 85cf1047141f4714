/** Brute force on the text of a custom board's code. It shares nothing with the product. */

const STRIDE = 16;
const DIRECTIONS = {
  square: [1, STRIDE],
  triangular: [1, STRIDE, STRIDE + 1],
  diagonal: [1, STRIDE, STRIDE + 1, STRIDE - 1],
};

/** A set of holes is a bigint, with a bit for each hole. */
const setOf = (holes) => holes.reduce((set, hole) => set | (1n << BigInt(hole)), 0n);

const halvesOf = (set) => [set, set >> 32n].map((half) => Number(BigInt.asIntN(32, half)));

/** A function from a set of pegs to its legal jumps. It tests numbers, as bigints are slow. */
function jumpFinder(triples) {
  const jumps = triples.map(([from, over, to]) => {
    const flipped = setOf([from, over, to]);
    const [low, high] = halvesOf(flipped);
    const [neededLow, neededHigh] = halvesOf(setOf([from, over]));
    return { from, to, flipped, low, high, neededLow, neededHigh };
  });
  return (pegs) => {
    const [low, high] = halvesOf(pegs);
    return jumps.filter(
      (jump) => (low & jump.low) === jump.neededLow && (high & jump.high) === jump.neededHigh,
    );
  };
}

/** A rectangle with `gaps` percent of its places missing, and at most 64 holes. */
export function randomBoard(random, lattice, width, height, gaps) {
  let holes = 0;
  const place = () => ((holes === 0 || random(100) >= gaps) && holes++ < 64 ? 'o' : '_');
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, place).join(''));
  return new OracleBoard(lattice, rows);
}

/** A board on which to build positions. A position is an array of booleans, in reading order. */
class OracleBoard {
  /** `rows` are strings with `o` for a hole and `_` for none. */
  constructor(lattice, rows) {
    this.lattice = lattice;
    this.rows = rows;
    const cells = rows.flatMap((text, row) =>
      [...text].flatMap((symbol, column) => (symbol === 'o' ? [row * STRIDE + column] : [])),
    );
    this.size = cells.length;
    this.jumps = cells
      .flatMap((cell) =>
        DIRECTIONS[lattice]
          .flatMap((step) => [step, -step])
          .map((step) => [cell, cell + step, cell + 2 * step].map((at) => cells.indexOf(at))),
      )
      .filter((jump) => !jump.includes(-1));
  }

  /** The goal is an index, or `null`. */
  code(pegs, goal) {
    let hole = 0;
    const rows = this.rows.join('/').replace(/o/g, () => (pegs[hole++] ? 'x' : 'o'));
    return `${this.lattice}:${rows}${goal === null ? '' : `:${goal + 1}`}`;
  }

  /** Every hole in which the last peg can be left. */
  finishes(pegs) {
    const holes = [...pegs.keys()];
    const found = this.finishFinder()(setOf(holes.filter((hole) => pegs[hole])));
    return new Set(holes.filter((hole) => found & setOf([hole])));
  }

  /** A function from a set of pegs to the set of its finishes. It remembers what it has seen. */
  finishFinder() {
    const legalJumps = jumpFinder(this.jumps);
    const known = new Map();
    return function finishesOf(pegs) {
      const isOnePeg = (pegs & (pegs - 1n)) === 0n;
      if (isOnePeg) return pegs;
      let found = known.get(pegs);
      if (found === undefined) {
        found = 0n;
        for (const { flipped } of legalJumps(pegs)) found |= finishesOf(pegs ^ flipped);
        known.set(pegs, found);
      }
      return found;
    };
  }

  /** The fewest moves that win, or Infinity. It tries every jump after every jump. */
  fewestMoves(pegs, goal) {
    const legalJumps = jumpFinder(this.jumps);
    const known = new Map();
    /** For each legal jump: where it starts, and the fewest further moves after it. */
    function choicesOf(set) {
      if (!known.has(set)) {
        known.set(
          set,
          legalJumps(set).map(({ from, to, flipped }) => [from, fewest(set ^ flipped, to)]),
        );
      }
      return known.get(set);
    }
    function fewest(set, held) {
      if ((set & (set - 1n)) === 0n) return goal === null || set === setOf([goal]) ? 0 : Infinity;
      return Math.min(...choicesOf(set).map(([from, moves]) => moves + (from === held ? 0 : 1)));
    }
    return fewest(setOf([...pegs.keys()].filter((hole) => pegs[hole])));
  }

  /** Up to `count` pegs, built by taking jumps back from one peg, so that they can be won. */
  buildBackwards(random, count) {
    const pegs = Array(this.size).fill(false);
    pegs[random(this.size)] = true;
    for (let left = count - 1; left > 0; left--) this.#flipOne(random, pegs, false);
    return pegs;
  }

  /** Plays a random jump, which often loses, and leaves the position class as it was. */
  playOne(random, pegs) {
    this.#flipOne(random, pegs, true);
  }

  #flipOne(random, pegs, forwards) {
    const open = this.jumps.filter(
      ([from, over, to]) =>
        pegs[from] === forwards && pegs[over] === forwards && pegs[to] !== forwards,
    );
    for (const hole of open[random(open.length)] ?? []) pegs[hole] = !pegs[hole];
  }
}
