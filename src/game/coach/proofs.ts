import type { Jump } from '../../core/rules/board.js';
import {
  type Position,
  type Proof,
  type Verdict,
  applyJump,
  isWon,
  legalJumps,
} from '../../core/rules/position.js';

/** `effort` multiplies the default budget. Rejects when the signal aborts. */
export type Solver = (position: Position, effort: number, signal: AbortSignal) => Promise<Proof>;

export interface ProofListener {
  /** Something has been learnt, or a search has begun to take a while. */
  changed(): void;
  /** The solver threw. Nothing has been learnt. */
  failed(error: unknown): void;
}

/** A start and the positions that jumps led to from it. Questions are about the last. */
export type Path = readonly Position[];

/** Shorter searches are over before anyone could read that they are running. */
const NOTICEABLE_MS = 200;

/**
 * What is known about one puzzle's positions, and the searches for more. Answers are filed under
 * their position, so a late one can never be taken for another's.
 */
export class Proofs {
  readonly #solver: Solver;
  readonly #listener: ProofListener;
  readonly #proofs = new Map<bigint, Proof>();
  /** For each position, the most effort that was spent on it to no avail. */
  readonly #effortsSpent = new Map<bigint, number>();
  /** Each resolves to whether it ran to its end. */
  readonly #searches = new Map<bigint, Promise<boolean>>();
  #controller: AbortController | undefined;
  #isSlow = false;
  #slowTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(solver: Solver, listener: ProofListener) {
    this.#solver = solver;
    this.#listener = listener;
  }

  /** Whether a search has been running long enough to say so. */
  get thinking(): boolean {
    return this.#isSlow && this.searching;
  }

  get searching(): boolean {
    return this.#searches.size > 0;
  }

  /** A solution proves every position along it. */
  learnSolution(start: Position, solution: readonly Jump[]): void {
    let position = start;
    solution.forEach((jump, i) => {
      this.#proofs.set(position.pegs, { verdict: 'winnable', solution: solution.slice(i) });
      position = applyJump(position, jump);
    });
  }

  /** What can be said without a search. A proof always comes before "unknown". */
  proof(path: Path): Proof | undefined {
    const position = path.at(-1)!;
    if (isWon(position)) return { verdict: 'winnable', solution: [] };
    const lostEarlier = path.some(({ pegs }) => this.#proofs.get(pegs)?.verdict === 'lost');
    if (lostEarlier) return { verdict: 'lost' };
    const known = this.#proofs.get(position.pegs);
    if (known) return known;
    if (!legalJumps(position).length) return { verdict: 'lost' };
    return this.effortSpent(path) ? { verdict: 'unknown' } : undefined;
  }

  effortSpent(path: Path): number {
    return this.#effortsSpent.get(path.at(-1)!.pegs) ?? 0;
  }

  /** The index of the last position proven winnable, or -1. */
  lastWinnable(path: Path): number {
    const isWinnable = (position: Position): boolean =>
      this.#proofs.get(position.pegs)?.verdict === 'winnable' || isWon(position);
    return path.map(isWinnable).lastIndexOf(true);
  }

  /** Searches, unless that was done with as much effort. Gives nothing if stopped or failed. */
  async judge(path: Path, effort: number): Promise<Verdict | undefined> {
    this.#controller ??= new AbortController();
    const { signal } = this.#controller;
    const position = path.at(-1)!;
    const isSettled = (): boolean => {
      const verdict = this.proof(path)?.verdict;
      return verdict === 'unknown' ? this.effortSpent(path) >= effort : verdict !== undefined;
    };
    while (!isSettled()) {
      const search = this.#searches.get(position.pegs) ?? this.#search(position, effort, signal);
      if (!(await search) || signal.aborted) return undefined;
    }
    return this.proof(path)!.verdict;
  }

  /** Finds where a lost game went wrong by halving: no position after a lost one is winnable. */
  async findLoss(path: Path, effort: number): Promise<void> {
    let winnable = this.lastWinnable(path);
    let doubtful = path.length - 1;
    while (doubtful - winnable > 1) {
      const middle = Math.floor((winnable + doubtful) / 2);
      const verdict = await this.judge(path.slice(0, middle + 1), effort);
      if (!verdict) return;
      if (verdict === 'winnable') winnable = middle;
      else doubtful = middle;
    }
  }

  /** Says that a search is running, without waiting to see whether it is a short one. */
  showThinking(): void {
    this.#isSlow = true;
    this.#listener.changed();
  }

  stop(): void {
    this.#controller?.abort();
    this.#controller = undefined;
    this.#searches.clear();
    this.#restIfIdle();
  }

  #search(position: Position, effort: number, signal: AbortSignal): Promise<boolean> {
    this.#slowTimer ??= setTimeout(() => this.showThinking(), NOTICEABLE_MS);
    const end = (learn: () => void, completed: boolean): boolean => {
      if (signal.aborted) return false;
      this.#searches.delete(position.pegs);
      learn();
      // Wait to see whether another search follows, so that "thinking" does not flicker.
      setTimeout(() => {
        this.#restIfIdle();
        this.#listener.changed();
      });
      return completed;
    };
    const search = new Promise<Proof>((resolve) => {
      resolve(this.#solver(position, effort, signal));
    }).then(
      (proof) => end(() => this.#learn(position, proof, effort), true),
      (error) => end(() => this.#listener.failed(error), false),
    );
    this.#searches.set(position.pegs, search);
    return search;
  }

  #learn(position: Position, proof: Proof, effort: number): void {
    if (proof.verdict === 'winnable') this.learnSolution(position, proof.solution);
    else if (proof.verdict === 'lost') this.#proofs.set(position.pegs, proof);
    else this.#effortsSpent.set(position.pegs, effort);
  }

  #restIfIdle(): void {
    if (this.searching) return;
    clearTimeout(this.#slowTimer);
    this.#slowTimer = undefined;
    this.#isSlow = false;
  }
}
