import { type Problem, asProblem } from './problem.js';

/** The work must look at its signal after each wait. */
export type Load = (signal: AbortSignal) => Promise<void>;

/** Runs one slow load at a time, for a widget that may leave the page meanwhile. */
export class Loader {
  #settled: Promise<void> = Promise.resolve();
  #unfinished: Load | undefined;
  #controller: AbortController | undefined;
  #isSuspended = false;
  readonly #failed: (problem: Problem) => void;

  constructor(failed: (problem: Problem) => void) {
    this.#failed = failed;
  }

  /** Settles when the latest load has ended or was called off. */
  get settled(): Promise<void> {
    return this.#settled;
  }

  get isSuspended(): boolean {
    return this.#isSuspended;
  }

  /** Replaces any earlier load. */
  start(load: Load): void {
    this.cancel();
    this.#unfinished = load;
    if (this.#isSuspended) return;
    this.#controller = new AbortController();
    this.#settled = this.#run(load, this.#controller.signal);
  }

  cancel(): void {
    this.#controller?.abort();
    this.#unfinished = undefined;
  }

  suspend(): void {
    this.#isSuspended = true;
    this.#controller?.abort();
  }

  /** Starts an unfinished load over again. */
  resume(): void {
    if (!this.#isSuspended) return;
    this.#isSuspended = false;
    if (this.#unfinished) this.start(this.#unfinished);
  }

  async #run(load: Load, signal: AbortSignal): Promise<void> {
    try {
      await load(signal);
      if (this.#unfinished === load && !signal.aborted) this.#unfinished = undefined;
    } catch (error) {
      if (signal.aborted) return;
      this.#unfinished = undefined;
      this.#failed(asProblem(error));
    }
  }
}
