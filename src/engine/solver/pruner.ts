import type { StudiedPosition, SearchContext } from './context.js';
import { Pagodas } from './pagodas.js';
import { PositionClasses } from './position-class.js';
import { Reach } from './reach.js';
import { Simplex } from './simplex.js';
import { NO_STEP, type Steps } from './steps.js';
import { flippedHigh, flippedLow } from './words.js';

/** A question that takes more pivots than this is left open. */
const MAX_PIVOTS = 200;

type Refutation = Generator<undefined, boolean>;

/**
 * Studies positions on the depth-first search's path, and bans the steps that are part of no win
 * from there. A ban holds for everything below its position.
 *
 * A step is put on trial by supposing that a win plays it. That uses up slack, so other steps can
 * no longer be paid for, and without those yet others are out of reach or of the wrong class. If
 * what is left cannot add up to a win, the step is banned. Bans feed on each other, so the trials
 * go round until a whole round bans nothing.
 */
export class Pruner {
  readonly #context: SearchContext;
  readonly #steps: Steps;
  /** The depth at which only an ending is left. Its own jumps are not steps, so none is pruned. */
  readonly #endingDepth: number;
  /** For each step, the depth at which it was banned, or 0. A trial's bans lie one deeper. */
  readonly #bans: Uint8Array;
  /** Room for a list of the steps that are not banned. */
  readonly #live: Int32Array;
  /** What a pivot, and a pass of the quick tests, count for in the budget. */
  readonly #pivotNodes: number;
  readonly #quickTestNodes: number;
  readonly #simplex: Simplex;
  readonly #pagodas: Pagodas;
  readonly #reach: Reach;
  readonly #classes = new PositionClasses();

  constructor(context: SearchContext, steps: Steps) {
    this.#context = context;
    this.#steps = steps;
    this.#endingDepth = context.pegs.length - steps.endingPegs + 1;
    this.#bans = new Uint8Array(steps.count);
    this.#live = new Int32Array(steps.count);
    this.#pivotNodes = 1 + Math.floor((context.holes.length ** 2 + steps.count * 4) / 256);
    this.#quickTestNodes = 2 + Math.floor(steps.count / 32);
    this.#simplex = new Simplex(steps, context.holes.length);
    this.#pagodas = new Pagodas(steps, context.holes.length);
    this.#reach = new Reach(steps, context.holes.length);
  }

  /** Whether a jump might lead to a win. The search must ask about each jump that it plays. */
  allows(depth: number, jump: number): boolean {
    if (depth >= this.#endingDepth) return true;
    return !this.#bans[jump] && this.#pagodas.afford(depth, jump);
  }

  /** Studies a position, and says whether it is proven lost. */
  *refutes(position: StudiedPosition): Refutation {
    if (position.depth >= this.#endingDepth) return false;
    const bans = this.#bans;
    this.#simplex.load(position.pegs);
    if (yield* this.#rulesOut(position, NO_STEP)) return true;
    let lastBan = -1;
    for (let trial = 0; trial <= lastBan + bans.length; trial++) {
      const step = trial % bans.length;
      if (bans[step]) continue;
      const fails = yield* this.#failsTrial(position, step);
      if (!fails) continue;
      bans[step] = position.depth;
      lastBan = trial;
      if (yield* this.#rulesOut(position, NO_STEP)) return true;
    }
    return false;
  }

  *#failsTrial(position: StudiedPosition, step: number): Refutation {
    this.#simplex.play(step);
    // Before the trial's own bans, since a pagoda that needs none of them can be kept.
    const fails =
      (yield* this.#cannotAddUp(position, step)) || (yield* this.#rulesOut(position, step));
    this.#simplex.takeBack(step);
    this.#liftBansFrom(position.depth + 1);
    return fails;
  }

  /** Bans what the quick tests can, and then says whether no win plays the supposed step. */
  *#rulesOut(position: StudiedPosition, supposed: number): Refutation {
    const onTrial = supposed !== NO_STEP;
    // Paying for it leaves the slacks of the next depth, from which the other steps must be paid.
    if (onTrial && !this.#pagodas.afford(position.depth, supposed)) return true;
    this.#applyQuickTests(position, supposed, onTrial ? position.depth + 1 : position.depth);
    if (this.#context.spend(this.#quickTestNodes)) yield;
    if (onTrial && this.#bans[supposed]) return true;
    return yield* this.#cannotAddUp(position, supposed);
  }

  /**
   * Bans every step at `depth`, then frees those that can be paid for, are of the right class and
   * are in reach. The supposed step has been paid for already.
   */
  #applyQuickTests({ low, high, pegs }: StudiedPosition, supposed: number, depth: number): void {
    const { jumps, masks } = this.#context;
    const bans = this.#bans;
    const live = this.#live;
    const classes = this.#classes;
    classes.clear();
    let count = 0;
    for (let step = 0; step < bans.length; step++) {
      if (bans[step]) continue;
      bans[step] = depth;
      if (step !== supposed && !this.#pagodas.afford(depth, step)) continue;
      if (step < jumps.length) {
        classes.add(flippedLow(masks, step), flippedHigh(masks, step));
      } else {
        // A win has just one ending.
        if (supposed >= jumps.length && step !== supposed) continue;
        // Endings follow the jumps, so the classes are complete by now.
        const ending = this.#steps.endings[step - jumps.length];
        if (!classes.joins(low ^ ending[0], high ^ ending[1])) continue;
      }
      live[count++] = step;
    }
    const inReach = this.#reach.sift(live, count, pegs);
    for (let i = 0; i < inReach; i++) bans[live[i]] = 0;
  }

  /** Whether a pagoda proves that the steps which are not banned add up to no win. */
  *#cannotAddUp(position: StudiedPosition, supposed: number): Refutation {
    const bans = this.#bans;
    for (let pivots = 0; pivots < MAX_PIVOTS; pivots++) {
      const outcome = this.#simplex.improve(bans);
      if (outcome === 'solved') break;
      if (outcome !== 'pivoted') return this.#pagodas.learn(outcome, bans, position, supposed);
      if (this.#context.spend(this.#pivotNodes)) yield;
    }
    return false;
  }

  #liftBansFrom(depth: number): void {
    const bans = this.#bans;
    for (let step = 0; step < bans.length; step++) {
      if (bans[step] >= depth) bans[step] = 0;
    }
  }

  /** Forgets what held only for the position at this depth. */
  leave(depth: number): void {
    this.#liftBansFrom(depth);
    this.#pagodas.leave(depth);
  }
}
