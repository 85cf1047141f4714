import type { StudiedPosition } from './context.js';
import { NO_STEP, type StepTable, type Steps, costOf } from './steps.js';

/** How many pagodas are in use at once. Each has a lane of one byte, four lanes to a word. */
const LANES = 64;
const WORDS = LANES / 4;
export const LANE_MAX = 127;
export const SIGN_BITS = 0x80808080;
/** Suggested weights are fractions. This is the largest common denominator that is tried. */
const MAX_SCALE = 60;
const ROUNDING_TOLERANCE = 1e-3;

/**
 * A pagoda gives each hole a weight, such that no step raises the total weight of the pegs. Its
 * slack is what the pegs weigh beyond the exit. A win spends the slack exactly and no step gives
 * any back, so a step that costs more than the slack is part of no win, now or later.
 *
 * A pagoda may ignore banned steps. It then holds only from the depth of those bans down: its scope.
 */
export class Pagodas {
  readonly #table: StepTable;
  readonly #stepCount: number;
  /** A lane for each pagoda, by step and by depth. The words are views of the same bytes. */
  readonly #costs: Int8Array;
  readonly #slacks: Int8Array;
  readonly #costWords: Int32Array;
  readonly #slackWords: Int32Array;
  readonly #scopes = new Uint8Array(LANES);
  readonly #lastUses = new Float64Array(LANES);
  /** The suggestion being checked. The gap's weight is never written, so it stays 0. */
  readonly #weights: Float64Array;
  #clock = 0;

  constructor({ table, count }: Steps, holeCount: number) {
    this.#table = table;
    this.#stepCount = count;
    this.#costs = new Int8Array(count * LANES);
    this.#slacks = new Int8Array((holeCount + 2) * LANES);
    this.#weights = new Float64Array(holeCount + 2);
    this.#costWords = new Int32Array(this.#costs.buffer);
    this.#slackWords = new Int32Array(this.#slacks.buffer);
  }

  /** Whether every pagoda can pay for a step. If so, the slacks of the next depth are ready. */
  afford(depth: number, step: number): boolean {
    const slacks = this.#slackWords;
    const costs = this.#costWords;
    for (let word = 0; word < WORDS; word++) {
      // A lane borrows from its neighbour only by going negative, which ends the matter.
      const left = (slacks[depth * WORDS + word] - costs[step * WORDS + word]) | 0;
      if (left & SIGN_BITS) {
        const negativeByte = 3 - (Math.clz32(left & SIGN_BITS) >> 3);
        this.#lastUses[word * 4 + negativeByte] = this.#clock;
        return false;
      }
      slacks[(depth + 1) * WORDS + word] = left;
    }
    return true;
  }

  /**
   * Rounds suggested weights to whole numbers and, if they are a pagoda, keeps them in place of
   * the one that has been idle longest. Returns whether they prove that the position cannot pay
   * for the supposed step, or without one cannot win at all.
   */
  learn(
    suggestion: Float64Array,
    bans: Uint8Array,
    position: StudiedPosition,
    supposed: number,
  ): boolean {
    if (!scaleToWholeNumbers(suggestion, this.#weights)) return false;
    const scope = this.#scopeOfWeights(bans);
    if (scope === undefined) return false;

    const weights = this.#weights;
    const exit = suggestion.length - 1;
    const slack = position.pegs.reduce((sum, hole) => sum + weights[hole], 0) - weights[exit];
    // One that relies on a trial's bans is of no use after the trial.
    if (scope <= position.depth && slack <= LANE_MAX) this.#keep(position, scope, slack);
    return slack < (supposed === NO_STEP ? 0 : this.#cost(supposed));
  }

  #cost(step: number): number {
    return costOf(this.#table, step, this.#weights, 0);
  }

  /** The depth from which the weights are a pagoda, if every step that raises them is banned. */
  #scopeOfWeights(bans: Uint8Array): number | undefined {
    let scope = 1;
    for (let step = 0; step < bans.length; step++) {
      if (this.#cost(step) >= 0) continue;
      if (!bans[step]) return undefined;
      scope = Math.max(scope, bans[step]);
    }
    return scope;
  }

  /**
   * Gives the weights a lane, with a slack for each position back up the path while that fits.
   * Fitting a lane only ever raises a slack or lowers a cost, so it prunes less, never more.
   */
  #keep(position: StudiedPosition, scope: number, slack: number): void {
    const lane = this.#idlestLane();
    this.#clock++;
    this.#lastUses[lane] = this.#clock;
    for (let depth = position.depth; depth >= scope && slack <= LANE_MAX; depth--) {
      this.#slacks[depth * LANES + lane] = Math.max(slack, 0);
      this.#scopes[lane] = depth;
      slack += this.#cost(position.path[depth - 1]);
    }
    for (let step = 0; step < this.#stepCount; step++) {
      this.#costs[step * LANES + lane] = Math.max(0, Math.min(this.#cost(step), LANE_MAX));
    }
  }

  #idlestLane(): number {
    const lastUses = this.#lastUses;
    let idlest = 0;
    for (let lane = 1; lane < LANES; lane++) {
      if (lastUses[lane] < lastUses[idlest]) idlest = lane;
    }
    return idlest;
  }

  /** Drops the pagodas that hold only from this depth down. */
  leave(depth: number): void {
    for (let lane = 0; lane < LANES; lane++) {
      if (this.#scopes[lane] < depth) continue;
      this.#scopes[lane] = 0;
      this.#lastUses[lane] = 0;
      for (let step = 0; step < this.#stepCount; step++) this.#costs[step * LANES + lane] = 0;
    }
  }
}

/** Sets the weights to the least multiple of the suggestion that is whole, if there is one. */
export function scaleToWholeNumbers(suggestion: Float64Array, weights: Float64Array): boolean {
  for (let scale = 1; scale <= MAX_SCALE; scale++) {
    if (tryScale(suggestion, weights, scale)) return true;
  }
  return false;
}

function tryScale(suggestion: Float64Array, weights: Float64Array, scale: number): boolean {
  for (let hole = 0; hole < suggestion.length; hole++) {
    const weight = suggestion[hole] * scale;
    // Within 32 bits, so that every sum of weights is exact.
    weights[hole] = Math.round(weight) | 0;
    if (Math.abs(weight - weights[hole]) > ROUNDING_TOLERANCE) return false;
  }
  return true;
}
