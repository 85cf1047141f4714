import type { Jump } from '../../core/rules/board.js';
import { countMoves } from '../../core/rules/moves.js';
import type { Verdict } from '../../core/rules/verdict.js';
import type { Coach } from './proofs.js';
import type { Lesson } from '../model/lesson.js';
import { type PlayState, openJumps } from '../model/play-state.js';
import { type Advice, PositionAdvice, type Request } from '../model/position-advice.js';
import type { Walkthrough } from '../model/walkthrough.js';

/** A share of the default budget so small that the search needs no worker. */
export const GLANCE_EFFORT = 0.001;
/** The most that is spent on a search which the player did not ask for. */
const UNASKED_EFFORT = 0.2;

/** The ways to win that a game begins with. */
export interface KnownLines {
  /** One way to win from the run's start. Empty where none is known yet. */
  solution: readonly Jump[];
  /** One in the fewest moves, where that is known already. */
  shortest: readonly Jump[] | undefined;
  lesson?: Lesson;
}

/** A request that the coach is working on. */
export interface PendingRequest {
  /** Resolves to whether the search ran to its end. */
  readonly examined: Promise<boolean>;
  /** False once the board has changed, or something else has been asked. */
  isCurrent(): boolean;
}

/**
 * A game's dealings with its coach: what is searched for, and what the player may be told. It reads
 * the game's state and never changes it.
 */
export class Adviser {
  #positionAdvice: PositionAdvice;
  #shortest: readonly Jump[] | undefined;
  readonly #lesson: Lesson | undefined;
  readonly #coach: Coach;
  readonly #state: () => PlayState;

  constructor(coach: Coach, { solution, shortest, lesson }: KnownLines, state: () => PlayState) {
    this.#coach = coach;
    this.#shortest = shortest;
    this.#lesson = lesson;
    this.#state = state;
    const { start, path } = state().run;
    coach.learnSolution(start, solution);
    this.#preferBestLine();
    this.#positionAdvice = new PositionAdvice(coach, path);
  }

  get par(): number | null {
    return this.#shortest ? countMoves(this.#shortest) : null;
  }

  /** What the player has asked about the position on the board. */
  get request(): Request | undefined {
    return this.#positionAdvice.request;
  }

  /** What is known of that position, whether or not it may be shown. */
  get advice(): Advice | undefined {
    const { advice } = this.#positionAdvice;
    const isAstray = this.#lesson?.isBinding && !this.#lesson.lineFrom(this.#state().run.position);
    return advice && isAstray ? { ...advice, jump: undefined } : advice;
  }

  get shownAdvice(): Advice | undefined {
    const { run, walkthrough } = this.#state();
    return this.#isWanted && !run.over && !walkthrough ? this.advice : undefined;
  }

  get thinking(): boolean {
    return this.#isWanted && this.#coach.thinking;
  }

  get isUnsolvable(): boolean {
    const { hintMode, run } = this.#state();
    return hintMode !== 'off' && this.#coach.proof([run.start])?.verdict === 'lost';
  }

  verdictAfter(jump: Jump): Verdict | undefined {
    const { hintMode, losingJump } = this.#state();
    return hintMode === 'live' || losingJump ? this.#positionAdvice.verdictAfter(jump) : undefined;
  }

  learnShortest(shortest: readonly Jump[]): void {
    this.#shortest = shortest;
    // A hint that is on show must not change under the player's finger.
    if (!this.request) this.#preferBestLine();
  }

  /** The position or the hint mode has changed. Whatever was asked before ends here. */
  startAfresh(): void {
    const { run, hintMode } = this.#state();
    this.#positionAdvice.stop();
    if (hintMode === 'live') this.#preferBestLine();
    this.#positionAdvice = new PositionAdvice(this.#coach, run.path);
    if (hintMode === 'live' && !run.over) void this.#positionAdvice.examine();
    this.examineMarkedJumps();
  }

  /** Judges the held peg's jumps under live hints, and every jump after the way back. */
  examineMarkedJumps(): void {
    const state = this.#state();
    const { hintMode, selected, losingJump } = state;
    for (const jump of openJumps(state)) {
      const isMarked = losingJump || (hintMode === 'live' && jump.from === selected);
      if (isMarked) this.#positionAdvice.examineJump(jump);
    }
  }

  ask(request: Request): PendingRequest {
    const asked = this.#positionAdvice;
    if (!asked.request) this.#preferBestLine();
    asked.request = request;
    return {
      examined: asked.examine(),
      isCurrent: () => asked === this.#positionAdvice && asked.request === request,
    };
  }

  dropRequest(): void {
    this.#positionAdvice.request = undefined;
  }

  /** The run's first `played` jumps, which must be proven winnable, and a win from there. */
  solutionAfter(played: number): Walkthrough {
    const { run } = this.#state();
    this.#preferBestLine();
    const { solution } = this.#coach.proof(run.path.slice(0, played + 1))!;
    const source = played === run.jumps.length ? 'solutionFromHere' : 'solutionFromEarlier';
    return { source, jumps: [...run.jumps.slice(0, played), ...solution!], played };
  }

  async checkSolvable(): Promise<void> {
    const path = [this.#state().run.start];
    const verdict = await this.#coach.judge(path, GLANCE_EFFORT);
    if (verdict === 'unknown') await this.#coach.judge(path, UNASKED_EFFORT);
  }

  raiseEffort(): void {
    this.#positionAdvice.raiseEffort();
  }

  showThinking(): void {
    this.#coach.showThinking();
  }

  /** False if no search was running. */
  stop(): boolean {
    if (!this.#coach.searching) return false;
    this.#positionAdvice.stop();
    return true;
  }

  get #isWanted(): boolean {
    return this.#state().hintMode === 'live' || this.request !== undefined;
  }

  /** Hints and solutions then follow the lesson, or else the shortest line, while the player does. */
  #preferBestLine(): void {
    const { start, position } = this.#state().run;
    this.#coach.learnSolution(start, this.#shortest ?? []);
    this.#coach.learnSolution(position, this.#lesson?.lineFrom(position) ?? []);
  }
}
