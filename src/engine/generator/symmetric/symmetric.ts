import { Problem } from '../../../core/problem.js';
import { type Random, shuffled } from '../../../core/random.js';
import { type Position, type Proof, bit, hasPeg } from '../../../core/rules/position.js';
import { type Symmetry, shapeKey } from '../../../core/rules/symmetry.js';
import type { Work } from '../../../core/work.js';
import { knownLines } from '../../known/known-lines.js';
import type { ChallengeKind } from '../builder.js';
import { isFullBoard } from '../census.js';
import type { Challenge } from '../challenge.js';
import {
  type Figure,
  allFigures,
  figureGrower,
  flawsOf,
  orbitsOf,
  properSymmetries,
  randomFigure,
} from './figures.js';
import { possibleFinishes, searchForWin } from './fixed-search.js';

// Every published seed depends on these numbers.
const DRAWS = 12_000;
/** A figure may have few flaws at first, and more the longer it is sought. */
const FLAWS_AT_FIRST = 4;
const FLAWS_AT_MOST = 6;
const DRAWS_PER_FLAW = 1500;
const MAX_LISTED = 60_000;
const SEARCH_WIDTH = 150;
/** Enough to decide every position of the small triangle. */
const LAST_SEARCH_WIDTH = 1500;
/** A way of finding starts is given up when the search has left this many of them open. */
const MAX_UNDECIDED = 30;

const DRAWS_PER_PAUSE = 200;

/** Starts to try. `undefined` stands for a stretch of work without one. */
type Starts = Iterable<Position | undefined>;

/** Finds symmetric challenges of one kind, the best-looking first. */
export class SymmetricChallenges {
  readonly #kind: ChallengeKind;
  readonly #random: Random;
  readonly #isAllowed: (figure: Figure) => boolean;
  /** Those that keep the ring in place come first. */
  readonly #symmetries: Symmetry[];
  readonly #proofs = new Map<string, Proof>();
  readonly #lists = new Map<Symmetry, Figure[] | undefined>();
  /** The symmetries that have no more good-looking starts to give. */
  readonly #runDry = new Set<Symmetry>();
  /** Whether a winnable start may have been passed over. */
  #hasGaps = false;

  constructor(
    kind: ChallengeKind,
    random: Random,
    isAllowed: (figure: Figure) => boolean = () => true,
  ) {
    this.#kind = kind;
    this.#random = random;
    this.#isAllowed = isAllowed;
    const { board, goal } = kind;
    const keepsRing = (image: Symmetry): boolean =>
      typeof goal !== 'number' || image[goal] === goal;
    const all = properSymmetries(board);
    this.#symmetries = [...all.filter(keepsRing), ...all.filter((image) => !keepsRing(image))];
  }

  /** Up to `count` that look well, no two alike, and all with the best symmetry that has any. */
  *sample(count: number, used: ReadonlySet<string> = new Set()): Work<Challenge[]> {
    for (const image of this.#symmetries) {
      if (this.#runDry.has(image)) continue;
      const found = yield* this.#wins(this.#pleasingStarts(image), count, used, SEARCH_WIDTH);
      if (found.length) return found;
      this.#runDry.add(image);
    }
    return [];
  }

  /** A challenge whose `shapeKey` is not in `used`. Throws if none is found. */
  *draw(used: ReadonlySet<string>): Work<Challenge> {
    const [pleasing] = yield* this.sample(1, used);
    if (pleasing) return pleasing;
    this.#hasGaps = false;
    for (const keepRing of [true, false]) {
      for (const image of this.#symmetries) {
        const starts = this.#remainingStarts(image, keepRing);
        const [challenge] = yield* this.#wins(starts, 1, used, LAST_SEARCH_WIDTH);
        if (challenge) return challenge;
      }
    }
    const count = used.size;
    if (count) throw new Problem(this.#hasGaps ? 'tooFewFound' : 'tooFewExist', { count }, 'count');
    const code = this.#hasGaps ? 'noSymmetricFound' : 'noSymmetricExists';
    throw new Problem(code, { pegs: this.#kind.pegs }, 'shape');
  }

  *#pleasingStarts(image: Symmetry): Starts {
    const { board, pegs } = this.#kind;
    const grow = figureGrower(board, orbitsOf(image), pegs);
    for (let draws = 0; draws < DRAWS; draws++) {
      if (draws % DRAWS_PER_PAUSE === 0) yield;
      const figure = grow(this.#random);
      if (!figure || !this.#isAllowed(figure)) continue;
      const allowance = Math.min(FLAWS_AT_FIRST + draws / DRAWS_PER_FLAW, FLAWS_AT_MOST);
      if (flawsOf(board, figure) > allowance) continue;
      yield* this.#startsOf(figure, image, true);
    }
  }

  /** All of them, or a sample where they are too many to list. */
  *#remainingStarts(image: Symmetry, keepRing: boolean): Starts {
    const { pegs } = this.#kind;
    const orbits = orbitsOf(image);
    if (!this.#lists.has(image)) this.#lists.set(image, allFigures(orbits, pegs, MAX_LISTED));
    const list = this.#lists.get(image);
    if (!list) this.#hasGaps = true;
    const figures = list
      ? shuffled(list, this.#random)
      : Array.from({ length: DRAWS }, () => randomFigure(orbits, pegs, this.#random));
    for (const [index, figure] of figures.entries()) {
      if (index % DRAWS_PER_PAUSE === 0) yield;
      if (figure && this.#isAllowed(figure)) yield* this.#startsOf(figure, image, keepRing);
    }
  }

  /** The figure with each ring that it might have. A ring of our choosing can be kept on the axis. */
  #startsOf(figure: Figure, image: Symmetry, keepRing: boolean): Position[] {
    const { board, goal } = this.#kind;
    const finishes = possibleFinishes(board, figure);
    if (!finishes.length) return [];
    const pegs = figure.reduce((set, hole) => set | bit(hole), 0n);
    if (goal === 'ringed') {
      const rings = finishes.filter((hole) => (image[hole] === hole) === keepRing);
      return shuffled(rings, this.#random).map((ring) => ({ board, pegs, goal: ring }));
    }
    if (!keepRing) return [];
    if (goal === 'any') return [{ board, pegs, goal: null }];
    return finishes.includes(goal) ? [{ board, pegs, goal }] : [];
  }

  /** The first `count` starts that can be won, none like another or like one in `used`. */
  *#wins(
    starts: Starts,
    count: number,
    used: ReadonlySet<string>,
    width: number,
  ): Work<Challenge[]> {
    const wins: Challenge[] = [];
    const tried = new Set<string>();
    let undecided = 0;
    for (const start of starts) {
      yield;
      if (!start) continue;
      const shape = shapeKey(start);
      if (used.has(shape) || tried.has(shape)) continue;
      tried.add(shape);
      const key = `${start.pegs}:${start.goal}:${width}`;
      if (!this.#proofs.has(key)) this.#proofs.set(key, yield* this.#decide(start, width));
      const { verdict, solution } = this.#proofs.get(key)!;
      if (solution) wins.push({ start, solution });
      if (verdict === 'unknown') {
        this.#hasGaps = true;
        undecided++;
      }
      if (wins.length === count || undecided === MAX_UNDECIDED) break;
    }
    return wins;
  }

  *#decide(start: Position, width: number): Work<Proof> {
    if (!isFullBoard(this.#kind)) return yield* searchForWin(start, width);
    // The known lines include every solvable full board.
    const line = knownLines(start.board).find(
      ({ vacancy, finish }) =>
        vacancy !== undefined && !hasPeg(start, vacancy) && (start.goal ?? finish) === finish,
    );
    return line ? { verdict: 'winnable', solution: line.jumps } : { verdict: 'lost' };
  }
}
