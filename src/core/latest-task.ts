import { type Problem, asProblem } from './problem.js';

/** The work must look at its signal after each wait. */
export type Task = (signal: AbortSignal) => Promise<void>;

/** Runs one slow task at a time, for a widget that may leave the page meanwhile. */
export class LatestTask {
  #settled: Promise<void> = Promise.resolve();
  #unfinished: Task | undefined;
  #controller: AbortController | undefined;
  #isSuspended = false;
  readonly #failed: (problem: Problem) => void;

  constructor(failed: (problem: Problem) => void) {
    this.#failed = failed;
  }

  /** Settles when the latest task has ended or was called off. */
  get settled(): Promise<void> {
    return this.#settled;
  }

  get isSuspended(): boolean {
    return this.#isSuspended;
  }

  /** Replaces any earlier task. */
  start(task: Task): void {
    this.cancel();
    this.#unfinished = task;
    if (this.#isSuspended) return;
    this.#controller = new AbortController();
    this.#settled = this.#run(task, this.#controller.signal);
  }

  cancel(): void {
    this.#controller?.abort();
    this.#unfinished = undefined;
  }

  suspend(): void {
    this.#isSuspended = true;
    this.#controller?.abort();
  }

  /** Starts an unfinished task over again. */
  resume(): void {
    if (!this.#isSuspended) return;
    this.#isSuspended = false;
    if (this.#unfinished) this.start(this.#unfinished);
  }

  async #run(task: Task, signal: AbortSignal): Promise<void> {
    try {
      await task(signal);
      if (this.#unfinished === task && !signal.aborted) this.#unfinished = undefined;
    } catch (error) {
      if (signal.aborted) return;
      this.#unfinished = undefined;
      this.#failed(asProblem(error));
    }
  }
}
