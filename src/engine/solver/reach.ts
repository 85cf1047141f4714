import type { StepTable, Steps } from './steps.js';

/**
 * Finds the steps that lie on a way from the pegs to the exit. A step needs pegs in the holes that
 * it empties, which are there now or brought by other steps. The peg that it puts down must be
 * taken on by another step in turn. Steps that could only serve each other fail both tests, and
 * that is what a pagoda, which ignores order, cannot see.
 */
export class Reach {
  readonly #table: StepTable;
  readonly #exit: number;
  readonly #gap: number;
  readonly #marks: Uint8Array;

  constructor({ table }: Steps, holeCount: number) {
    this.#table = table;
    this.#exit = holeCount;
    this.#gap = holeCount + 1;
    this.#marks = new Uint8Array(holeCount + 2);
  }

  /** Moves those of the first `count` steps that pass to the front, and says how many they are. */
  sift(steps: Int32Array, count: number, pegs: readonly number[]): number {
    const marks = this.#marks;
    marks.fill(0);
    for (const hole of pegs) marks[hole] = 1;
    marks[this.#gap] = 1;
    const supplied = this.#spread(steps, count, true);

    marks.fill(0);
    marks[this.#exit] = 1;
    return this.#spread(steps, supplied, false);
  }

  /** Spreads the marks through the steps, and moves the steps that they pass to the front. */
  #spread(steps: Int32Array, count: number, forwards: boolean): number {
    const table = this.#table;
    const marks = this.#marks;
    let passed = 0;
    let passedBefore: number;
    do {
      passedBefore = passed;
      for (let i = passed; i < count; i++) {
        const step = steps[i];
        const first = table[step * 4];
        const second = table[step * 4 + 1];
        const third = table[step * 4 + 2];
        const target = table[step * 4 + 3];
        const passes = forwards ? marks[first] & marks[second] & marks[third] : marks[target];
        if (!passes) continue;
        marks[first] = 1;
        marks[second] = 1;
        marks[third] = 1;
        marks[target] = 1;
        steps[i] = steps[passed];
        steps[passed] = step;
        passed++;
      }
    } while (passed > passedBefore);
    return passed;
  }
}
