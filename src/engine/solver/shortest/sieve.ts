import { runToEnd } from '../../../core/work.js';
import type { SearchContext } from '../context.js';
import { LANE_MAX, SIGN_BITS, scaleToWholeNumbers } from '../pagodas.js';
import { Simplex } from '../simplex.js';
import { type Steps, costOf, listSteps } from '../steps.js';
import { lowestBit, toHoles } from '../words.js';

/** Each pagoda has a lane of one byte, four lanes to a word. */
const LANES = 32;
const WORDS = LANES / 4;
const MAX_PIVOTS = 60;
/** Positions that pass between studies. The wait halves after a find, and doubles without. */
const FIRST_WAIT = 256;
const SHORTEST_WAIT = 64;
const LONGEST_WAIT = 1024;

interface Pagoda {
  readonly weights: number[];
  /** By how much each jump lowers the total. */
  readonly costs: number[];
  readonly atStart: number;
}

/**
 * Most of what the backward side finds cannot be reached from the start. No jump raises a pagoda,
 * so a position that weighs more than the start is one of those. Now and then the sieve studies a
 * position that it let through, and learns a pagoda that would have stopped it.
 */
export class Sieve {
  readonly #context: SearchContext;
  readonly #steps: Steps;
  readonly #simplex: Simplex;
  readonly #noBans: Uint8Array;
  readonly #weights: Float64Array;
  readonly #bytes: number;
  /** By byte of a position and its value: a share of the slack, the start's weight less its own. */
  readonly #shares: Int32Array;
  readonly #costs: Int32Array;
  /** Those of the position that is loaded. */
  readonly #slacks = new Int32Array(WORDS);
  readonly #lanes: Pagoda[] = [];
  readonly #lastUses = new Float64Array(LANES);
  /** Counts the positions that have passed. */
  #clock = 0;
  #wait = FIRST_WAIT;
  #nextStudy = FIRST_WAIT;

  constructor(context: SearchContext) {
    const holeCount = context.holes.length;
    this.#context = context;
    this.#steps = runToEnd(listSteps({ ...context, finishes: [] }));
    this.#simplex = new Simplex(this.#steps, holeCount);
    this.#noBans = new Uint8Array(this.#steps.count);
    this.#weights = new Float64Array(holeCount + 2);
    this.#bytes = (holeCount + 7) >> 3;
    this.#shares = new Int32Array(this.#bytes * 256 * WORDS);
    this.#costs = new Int32Array(this.#steps.count * WORDS);
  }

  /** Turns to a position. */
  load(low: number, high: number): void {
    const shares = this.#shares;
    const slacks = this.#slacks;
    for (let byte = 0; byte < this.#bytes; byte++) {
      const first = (byte * 256 + (((byte < 4 ? low : high) >> (byte * 8)) & 255)) * WORDS;
      for (let word = 0; word < WORDS; word++) {
        slacks[word] = (byte ? slacks[word] : 0) + shares[first + word];
      }
    }
  }

  /** Whether taking back a jump from that position might lead to one on a win. */
  allows(jump: number): boolean {
    for (let word = 0; word < WORDS; word++) {
      // On a win every slack fits its lane, so no lane disturbs another, and no sign is set.
      const signs = (this.#slacks[word] - this.#costs[jump * WORDS + word]) & SIGN_BITS;
      if (!signs) continue;
      this.#lastUses[word * 4 + (lowestBit(signs) >> 3)] = this.#clock;
      return false;
    }
    this.#clock++;
    return true;
  }

  get isStudyDue(): boolean {
    return this.#clock >= this.#nextStudy;
  }

  /** Looks for a pagoda that shows a position to be out of the start's reach. */
  study(low: number, high: number): void {
    this.#simplex.load(this.#context.pegs, toHoles(low, high));
    let outcome = this.#simplex.improve(this.#noBans);
    for (let pivots = 0; outcome === 'pivoted' && pivots < MAX_PIVOTS; pivots++) {
      outcome = this.#simplex.improve(this.#noBans);
    }
    const isFind = typeof outcome !== 'string' && this.#learn(outcome);
    this.#wait = isFind
      ? Math.max(this.#wait / 2, SHORTEST_WAIT)
      : Math.min(this.#wait * 2, LONGEST_WAIT);
    this.#nextStudy = this.#clock + this.#wait;
  }

  /** Gives suggested weights the idlest lane, if in whole numbers they are a pagoda that fits. */
  #learn(suggestion: Float64Array): boolean {
    const { jumps, pegs, finishes } = this.#context;
    const weights = this.#weights;
    if (!scaleToWholeNumbers(suggestion, weights)) return false;
    const costs = jumps.map((_, jump) => costOf(this.#steps.table, jump, weights, 0));
    const atStart = pegs.reduce((sum, hole) => sum + weights[hole], 0);
    if (costs.some((cost) => cost < 0)) return false;
    if (finishes.some((hole) => atStart - weights[hole] > LANE_MAX)) return false;

    const lane = this.#lastUses.indexOf(Math.min(...this.#lastUses));
    this.#lastUses[lane] = this.#clock;
    // Lanes are added up within a word, so a pagoda leaves by being subtracted.
    const pagoda = { weights: [...weights], costs, atStart };
    const old = this.#lanes[lane];
    if (old) this.#add(old, lane, -1);
    this.#add(pagoda, lane, 1);
    this.#lanes[lane] = pagoda;
    return true;
  }

  #add({ weights, costs, atStart }: Pagoda, lane: number, sign: number): void {
    const word = lane >> 2;
    const unit = sign << (lane * 8);
    costs.forEach((cost, jump) => (this.#costs[jump * WORDS + word] += Math.imul(cost, unit)));
    for (let byte = 0; byte < this.#bytes; byte++) {
      const shares = [byte ? 0 : atStart];
      for (let value = 0; value < 256; value++) {
        if (value)
          shares[value] = shares[value & (value - 1)] - (weights[byte * 8 + lowestBit(value)] ?? 0);
        this.#shares[(byte * 256 + value) * WORDS + word] += Math.imul(shares[value], unit);
      }
    }
  }
}
