import { type Problem, asProblem } from '../../core/problem.js';
import type { Jump } from '../../core/rules/board.js';
import { beginsWith } from '../../core/rules/moves.js';
import { findJump, hasPeg } from '../../core/rules/position.js';
import type { Verdict } from '../../core/rules/verdict.js';
import { Adviser, type KnownLines } from '../coach/coach.js';
import { Coach, type Solver } from '../coach/proofs.js';
import type { Lesson } from '../model/lesson.js';
import type { Notice } from '../model/notice.js';
import {
  type GameView,
  type HintMode,
  type PlayState,
  openJumps,
  withSeenMarks,
} from '../model/play-state.js';
import type { Advice, Request } from '../model/position-advice.js';
import { Run } from './run.js';
import type { TypedSource, Walkthrough } from '../model/walkthrough.js';

/** What a change means to the page. With none of these, only the picture has changed. */
export type GameEvent = 'start' | 'jump' | 'change' | 'win' | 'finish';

/** How a game begins. */
export interface Opening extends KnownLines {
  run: Run;
  hintMode: HintMode;
  /** Whether the puzzle has had help since it was last won. */
  isHelped: boolean;
  notice?: Notice;
}

export interface GameListener {
  changed(events: readonly GameEvent[]): void;
  /** The player has been given help. */
  helped?(): void;
  /** The solver has failed. The game goes on. */
  failed(problem: Problem): void;
  /** Gives nothing if the solver is there already. */
  fetchSolver?(): Promise<unknown> | undefined;
}

/** One puzzle in play. Pointer, keyboard and methods all act through the intents here. */
export class Game implements GameView {
  #state: PlayState;
  readonly #lesson: Lesson | undefined;
  readonly #adviser: Adviser;
  readonly #listener: GameListener;

  constructor(opening: Opening, solver: Solver, listener: GameListener) {
    const { hintMode, notice } = opening;
    const run = opening.isHelped ? opening.run.withEarlierHelp() : opening.run;
    const isHelped = opening.isHelped || (run.aided && run.status !== 'won');
    this.#lesson = opening.lesson;
    this.#state = withSeenMarks({ run, hintMode, isHelped, notice, ...this.#firstPegHeld(run) });
    this.#listener = listener;
    const coach = new Coach(solver, {
      changed: () => listener.changed([]),
      failed: (error) => this.#fail(error),
    });
    this.#adviser = new Adviser(coach, opening, () => this.#state);
    this.#adviser.startAfresh();
  }

  get state(): PlayState {
    return this.#state;
  }

  get par(): number | null {
    return this.#adviser.par;
  }

  get advice(): Advice | undefined {
    return this.#adviser.shownAdvice;
  }

  get hasAsked(): boolean {
    return this.#adviser.request !== undefined;
  }

  get thinking(): boolean {
    return this.#adviser.thinking;
  }

  get isUnsolvable(): boolean {
    return this.#adviser.isUnsolvable;
  }

  verdictAfter(jump: Jump): Verdict | undefined {
    return this.#adviser.verdictAfter(jump);
  }

  learnShortest(shortest: readonly Jump[]): void {
    this.#adviser.learnShortest(shortest);
    this.#listener.changed([]);
  }

  tell(notice: Notice | undefined): void {
    this.#update({ notice });
  }

  /** Picks a peg up, puts it down again, or jumps with it. */
  press(hole: number): void {
    const { run, selected, isPreselected, walkthrough } = this.#state;
    if (walkthrough) this.tell({ kind: 'replayLocked' });
    else if (run.over) return;
    // A player who follows a hint, or goes on with a chain, may press its peg first as usual.
    else if (hole === selected && isPreselected) this.#update({ isPreselected: false });
    else if (hole === selected) this.deselect();
    else if (hasPeg(run.position, hole)) this.select(hole);
    else if (selected !== undefined) this.attempt(selected, hole);
    else this.tell(run.status === 'stuck' ? undefined : { kind: 'pickPegFirst' });
  }

  select(hole: number): void {
    const { run, selected: from } = this.#state;
    if (openJumps(this.#state).some((jump) => jump.from === hole)) {
      this.#update({ selected: hole, isPreselected: false, notice: { kind: 'selected', hole } });
      this.#adviser.examineMarkedJumps();
      return;
    }
    // A peg with no jump of its own, two holes from the held one, was meant as a landing place.
    const isLanding = run.start.board.jumps.some((jump) => jump.from === from && jump.to === hole);
    const notice: Notice = isLanding
      ? { kind: 'refused', reason: 'landingTaken', from: from!, to: hole }
      : { kind: 'cannotMove', hole };
    this.#update({ selected: undefined, notice });
  }

  /** Picks a hint's peg up for the player. */
  offer(hole: number | undefined): void {
    this.#update({ selected: hole, isPreselected: true });
  }

  deselect(): void {
    this.#update({ selected: undefined, notice: undefined });
  }

  /** Jumps, or says why not. A peg that was dragged there needs no animation. */
  attempt(from: number, to: number, dragged = false): void {
    const jump = findJump(this.#state.run.position, from, to);
    if (typeof jump === 'string') this.tell({ kind: 'refused', reason: jump, from, to });
    else this.jump(from, to, dragged);
  }

  jump(from: number, to: number, dragged = false): boolean {
    const { run, hintMode } = this.#state;
    const jump = findJump(run.position, from, to);
    if (run.over || typeof jump === 'string') return false;
    const after = (hintMode === 'live' ? run.withHint() : run).play(jump);
    const events: GameEvent[] = after.over
      ? ['jump', 'change', 'win', 'finish']
      : ['jump', 'change'];
    if (!run.begun) events.unshift('start');
    const pauses = after.over || this.#lesson?.pausesAt(after.position);
    const canGoOn = !pauses && after.legalJumps.some((next) => next.from === to);
    this.#goTo(after, events, {
      notice: { kind: 'jumped', jump },
      motion: { jump, dragged },
      selected: canGoOn ? to : undefined,
      isPreselected: true,
    });
    if (hintMode === 'live') this.#listener.helped?.();
    return true;
  }

  undo(): boolean {
    const { run } = this.#state;
    const jump = run.jumps.at(-1);
    if (!jump || run.over) return false;
    this.#goTo(run.undo(1), ['change'], {
      notice: { kind: 'undone', jump },
      motion: { jump, backwards: true },
    });
    return true;
  }

  redo(): boolean {
    const { run } = this.#state;
    const jump = run.jumpToRedo;
    if (!jump || run.over) return false;
    this.#goTo(run.redo(), ['change'], { notice: { kind: 'jumped', jump }, motion: { jump } });
    return true;
  }

  restart(): void {
    const { run, isHelped } = this.#state;
    const solutionViewed = run.facts.solutionViewed && !run.over;
    this.#goTo(new Run(run.start, { solutionViewed, helpedEarlier: isHelped }), ['change']);
  }

  finish(): boolean {
    const { run } = this.#state;
    if (run.over) return false;
    this.#goTo(run.with({ finished: true }), ['finish']);
    return true;
  }

  /** Goes on from a run of the same puzzle that was played somewhere else. */
  takeUp(run: Run, notice: Notice): void {
    this.#goTo(run, ['change'], { notice });
  }

  /** Goes on after these jumps: in this run if it is at that point, and else in a new one with help. */
  playOnFrom(line: readonly Jump[]): void {
    const { run } = this.#state;
    if (!run.over && run.jumps.length === line.length && beginsWith(run.jumps, line)) return;
    this.#goTo(new Run(run.start, { line, played: line.length, helpedEarlier: true }), ['change']);
  }

  /** The lost game goes on from here, for so few pegs. */
  aimFor(pegs: number, proven: boolean): void {
    const { run } = this.#state;
    this.#update({ run: run.with({ aim: { after: run.jumps.length, pegs, proven } }) });
  }

  /** It has turned out that the puzzle had help before this run, which may have ended since. */
  countEarlierHelp(): void {
    this.#update({ run: this.#state.run.with({ helpedEarlier: true }) });
  }

  /** A hint is given in another way than by `ask`. */
  countHint(): void {
    this.#update({ run: this.#state.run.withHint(), isHelped: true });
    this.#listener.helped?.();
  }

  /** A review shows a better jump, or lets the player look for one. */
  countBetterJump(): void {
    this.noteHelp();
    this.#listener.helped?.();
  }

  /** The puzzle has had help outside this run, as in another widget or tab. */
  noteHelp(): void {
    this.#update({ isHelped: true, run: this.#state.run.withEarlierHelp() });
  }

  setHintMode(hintMode: HintMode): void {
    if (hintMode === this.#state.hintMode) return;
    const withoutHelp = hintMode === 'off' ? { walkthrough: undefined, losingJump: undefined } : {};
    this.#state = withSeenMarks({ ...this.#state, ...withoutHelp, hintMode });
    this.#adviser.startAfresh();
    this.#listener.changed([]);
  }

  /** Switching live hints on shows a verdict at once, so the player's choice counts as a hint. */
  chooseLiveHints(isOn: boolean): void {
    const { run } = this.#state;
    if (isOn && !run.over) this.countHint();
    this.setHintMode(isOn ? 'live' : 'ask');
  }

  /** Puts a request to the coach and acts on the answer, unless the game has moved on by then. */
  async ask(request: Request): Promise<Advice | undefined> {
    const { run, hintMode } = this.#state;
    if (hintMode === 'off' || (run.over && request !== 'solution')) return undefined;
    // Help is counted only once it can be given.
    const arriving = !this.#adviser.advice && this.#listener.fetchSolver?.();
    if (arriving) return this.#askAfter(arriving, request);
    const wasCounted = this.#adviser.request === 'hint' || this.#adviser.request === 'rewind';
    const pending = this.#adviser.ask(request);
    if (request === 'solution') this.tell(undefined);
    else {
      const counted = wasCounted ? run : run.withHint();
      this.#update({ run: counted, isHelped: true, walkthrough: undefined, notice: undefined });
      if (!wasCounted) this.#listener.helped?.();
    }

    const isComplete = await pending.examined;
    if (!pending.isCurrent()) return undefined;
    // A hint that was stopped still offers its unproven jump.
    if (!isComplete && request !== 'hint') return undefined;
    const { advice } = this.#adviser;
    if (advice) this.#answer(request, advice);
    return advice;
  }

  /** Goes back to the last winnable position. Resolves to the number of jumps undone. */
  async rewind(): Promise<number> {
    const played = this.#state.run.jumps.length;
    const advice = await this.ask('rewind');
    const wentBack = advice?.verdict === 'lost' && advice.lastWinnable >= 0;
    return wentBack ? played - advice.lastWinnable : 0;
  }

  /** Finds out whether a page's own puzzle has a solution, so that nobody plays it in vain. */
  checkSolvable(): Promise<void> {
    return this.#adviser.checkSolvable();
  }

  thinkLonger(): void {
    this.#adviser.raiseEffort();
    void this.ask(this.#adviser.request ?? 'hint');
    this.#adviser.showThinking();
  }

  stopThinking(): void {
    if (this.#adviser.stop()) this.#listener.changed([]);
  }

  /** Opens a typed answer's legal jumps for stepping through, or says why it has none. */
  showAnswer(walkthrough: Walkthrough): void {
    const { jumps, fault } = walkthrough;
    if (jumps.length) this.#open(walkthrough);
    else this.#update({ walkthrough: undefined, notice: { kind: 'badAnswer', fault } });
  }

  /** A verdict is about the text as it was. */
  dropAnswer(source: TypedSource = 'typedAnswer'): void {
    const { walkthrough, notice } = this.#state;
    if (walkthrough?.source === source) this.closeWalkthrough();
    else if (notice?.kind === 'badAnswer') this.tell(undefined);
  }

  stepTo(played: number): void {
    const { walkthrough } = this.#state;
    if (!walkthrough || played < 0 || played > walkthrough.jumps.length) return;
    const distance = played - walkthrough.played;
    const jump = walkthrough.jumps[Math.min(played, walkthrough.played)];
    const motion = Math.abs(distance) === 1 ? { jump, backwards: distance < 0 } : undefined;
    this.#update({ walkthrough: { ...walkthrough, played }, motion, notice: undefined });
  }

  closeWalkthrough(): void {
    const notice: Notice | undefined = this.#state.run.underWay ? { kind: 'resumed' } : undefined;
    this.#update({ walkthrough: undefined, motion: undefined, notice });
  }

  #answer(request: Request, { verdict, jump, lastWinnable }: Advice): void {
    const { run } = this.#state;
    if (request === 'hint') {
      this.offer(jump?.from);
      this.#adviser.examineMarkedJumps();
    } else if (lastWinnable < 0) {
      this.#listener.changed([]);
    } else if (request === 'solution') {
      this.#open(this.#adviser.solutionAfter(lastWinnable));
    } else if (verdict === 'lost') {
      const count = run.jumps.length - lastWinnable;
      this.#goTo(run.undo(count), ['change'], {
        notice: { kind: 'rewound', count },
        losingJump: run.jumps[lastWinnable],
      });
    } else {
      this.#listener.changed([]);
    }
  }

  #open(walkthrough: Walkthrough): void {
    const { run, isHelped } = this.#state;
    this.#adviser.dropRequest();
    this.#update({
      walkthrough,
      run: run.over || walkthrough.isOwn ? run : run.with({ solutionViewed: true }),
      isHelped: isHelped || (run.status !== 'won' && !walkthrough.isOwn),
      selected: undefined,
      motion: undefined,
      notice: undefined,
      losingJump: undefined,
    });
    if (!walkthrough.isOwn && run.status !== 'won') this.#listener.helped?.();
  }

  /** Puts another position on the board. Whatever was about the last one ends here. */
  #goTo(run: Run, events: GameEvent[], details: Partial<PlayState> = {}): void {
    const { hintMode } = this.#state;
    const isHelped = run.status !== 'won' && (this.#state.isHelped || run.aided);
    this.#state = withSeenMarks({
      ...details,
      ...this.#firstPegHeld(run),
      run,
      hintMode,
      isHelped,
    });
    this.#adviser.startAfresh();
    this.#listener.changed(events);
  }

  async #askAfter(arriving: Promise<unknown>, request: Request): Promise<Advice | undefined> {
    const { run } = this.#state;
    try {
      await arriving;
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
    return run === this.#state.run ? this.ask(request) : undefined;
  }

  #fail(error: unknown): void {
    const problem = asProblem(error);
    this.tell({ kind: 'problem', problem });
    this.#listener.failed(problem);
  }

  #update(changes: Partial<PlayState>): void {
    this.#state = withSeenMarks({ ...this.#state, ...changes });
    this.#listener.changed([]);
  }

  #firstPegHeld({ start, jumps, over }: Run): Partial<PlayState> {
    if (!this.#lesson?.holdsFirstPeg || jumps.length || over) return {};
    return { selected: this.#lesson.lineFrom(start)![0].from, isPreselected: true };
  }
}
