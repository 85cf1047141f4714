import { type StepTable, type Steps, costOf } from './steps.js';

const EPSILON = 1e-7;
/** Rounding errors compound, so the basis is built afresh after this many pivots. */
const PIVOTS_PER_BASIS = 400;
/** Stands for no row, or no step. */
const NONE = -1;

/**
 * Asks whether some number of each step, fractions allowed and order ignored, adds up to a win.
 * If none does, Farkas' lemma says that a pagoda shows it, and the dual simplex method ends with
 * that pagoda in one of its rows. Each question starts from the basis of the one before, and so
 * takes only a few pivots.
 *
 * This is floating point, so it only makes suggestions. `Pagodas.learn` checks them.
 */
export class Simplex {
  readonly #table: StepTable;
  /** One row for each hole, and one for the exit. */
  readonly #size: number;
  /** The inverse of the basis. A row is a weight for each hole, the gap included. */
  readonly #inverse: Float64Array;
  /** The step that each row stands for, or `NONE`. */
  readonly #basis: Int32Array;
  /** How many times each row's step is played. */
  readonly #counts: Float64Array;
  /** The squared length of each row. */
  readonly #lengths: Float64Array;
  /** Reused for every suggestion, as typed arrays are slow to make. */
  readonly #pagoda: Float64Array;
  #pivots = PIVOTS_PER_BASIS;

  constructor({ table }: Steps, holeCount: number) {
    const size = holeCount + 1;
    this.#table = table;
    this.#size = size;
    this.#inverse = new Float64Array(size * (size + 1));
    this.#basis = new Int32Array(size);
    this.#counts = new Float64Array(size);
    this.#lengths = new Float64Array(size);
    this.#pagoda = new Float64Array(size);
  }

  /** Turns to the position that has pegs in these holes. It is to become `target`, or the exit. */
  load(pegs: readonly number[], target = [this.#size - 1]): void {
    const size = this.#size;
    const inverse = this.#inverse;
    if (this.#pivots >= PIVOTS_PER_BASIS) this.#resetBasis();
    for (let row = 0; row < size; row++) {
      const first = this.#startOf(row);
      let count = 0;
      for (const hole of target) count -= inverse[first + hole];
      for (const hole of pegs) count += inverse[first + hole];
      this.#counts[row] = count;
    }
  }

  #resetBasis(): void {
    this.#pivots = 0;
    this.#inverse.fill(0);
    for (let row = 0; row < this.#size; row++) this.#inverse[this.#startOf(row) + row] = 1;
    this.#basis.fill(NONE);
    this.#lengths.fill(1);
  }

  /** Where a row of the inverse begins. */
  #startOf(row: number): number {
    return row * (this.#size + 1);
  }

  /** Plays a step, legal or not. */
  play(step: number): void {
    this.#playTimes(step, 1);
  }

  takeBack(step: number): void {
    this.#playTimes(step, -1);
  }

  #playTimes(step: number, times: number): void {
    for (let row = 0; row < this.#size; row++) {
      this.#counts[row] -= times * costOf(this.#table, step, this.#inverse, this.#startOf(row));
    }
  }

  /**
   * Makes one pivot towards a solution without the banned steps, if one is left. If not, there
   * is a solution, or else it returns the weights of a pagoda.
   */
  improve(bans: Uint8Array): 'pivoted' | 'solved' | Float64Array {
    const leaving = this.#leavingRow(bans);
    if (leaving === NONE) return 'solved';
    const sign = this.#counts[leaving] > 0 ? -1 : 1;
    const entering = this.#enteringStep(bans, leaving, sign);
    if (entering === NONE) return this.#pagodaInRow(leaving, sign);
    this.#pivot(leaving, entering);
    return 'pivoted';
  }

  /** The row that is furthest from what it may be. */
  #leavingRow(bans: Uint8Array): number {
    const size = this.#size;
    const basis = this.#basis;
    const counts = this.#counts;
    const lengths = this.#lengths;
    let leaving = NONE;
    let worst = 0;
    for (let row = 0; row < size; row++) {
      const count = counts[row];
      const isNegative = count < -EPSILON;
      const playsForbiddenStep = count > EPSILON && (basis[row] === NONE || bans[basis[row]] > 0);
      if (!isNegative && !playsForbiddenStep) continue;
      const error = (count * count) / lengths[row];
      if (error > worst) {
        worst = error;
        leaving = row;
      }
    }
    return leaving;
  }

  /** The step that mends a row fastest. */
  #enteringStep(bans: Uint8Array, row: number, sign: number): number {
    const table = this.#table;
    const inverse = this.#inverse;
    const first = this.#startOf(row);
    let entering = NONE;
    let least = -EPSILON;
    for (let step = 0; step < bans.length; step++) {
      if (bans[step]) continue;
      // From 64 to 127, and different at each pivot: even ties would make it go in circles.
      const tieBreaker = 64 + (((step + this.#pivots) * 39) & 63);
      const cost = sign * costOf(table, step, inverse, first) * tieBreaker;
      if (cost < least) {
        least = cost;
        entering = step;
      }
    }
    return entering;
  }

  #pagodaInRow(row: number, sign: number): Float64Array {
    const first = this.#startOf(row);
    for (let hole = 0; hole < this.#size; hole++) {
      this.#pagoda[hole] = sign * this.#inverse[first + hole];
    }
    return this.#pagoda;
  }

  #pivot(leaving: number, entering: number): void {
    const table = this.#table;
    const size = this.#size;
    const inverse = this.#inverse;
    const counts = this.#counts;
    const lengths = this.#lengths;

    const pivotRow = this.#startOf(leaving);
    const pivot = costOf(table, entering, inverse, pivotRow);
    for (let hole = 0; hole < size; hole++) inverse[pivotRow + hole] /= pivot;
    counts[leaving] /= pivot;
    lengths[leaving] /= pivot * pivot;
    this.#basis[leaving] = entering;

    for (let row = 0; row < size; row++) {
      const first = this.#startOf(row);
      const factor = costOf(table, entering, inverse, first);
      if (row === leaving || Math.abs(factor) < EPSILON) continue;
      let length = 0;
      for (let hole = 0; hole < size; hole++) {
        const weight = inverse[first + hole] - factor * inverse[pivotRow + hole];
        inverse[first + hole] = weight;
        length += weight * weight;
      }
      lengths[row] = length;
      counts[row] -= factor * counts[leaving];
    }
    this.#pivots++;
  }
}
