import type { Motion } from '../../board/scene.js';
import { type Jump, nameJump } from '../../core/rules/board.js';
import { countMoves } from '../../core/rules/moves.js';
import { type Position, type Refusal, findJump, hasPeg } from '../../core/rules/position.js';
import type { Values } from '../../core/texts/format.js';
import type { MessageKey } from '../../locales/en.js';
import { Run, type RunFacts } from './run.js';
import type { Sentence } from './sentence.js';

export const HINT_MODES = ['ask', 'live', 'off'] as const;
export type HintMode = (typeof HINT_MODES)[number];

/** What the person has done. With none of these, only the picture has changed. */
export type GameEvent = 'start' | 'jump' | 'change' | 'win' | 'finish' | 'hint';

/** What has just happened, as a text for the status line. */
export interface Notice extends Omit<Sentence, 'text'> {
  readonly key: MessageKey;
  readonly values?: Values;
  /** A press has led nowhere, so the board shows what can jump. */
  readonly isSlip?: boolean;
  /** Something that was asked for has failed. */
  readonly isProblem?: boolean;
}

/** A way to win that is being taught. Hints follow it for as long as the player does. */
export interface Lesson {
  /** The rest of the win, unless the position has left that way. */
  lineFrom(position: Position): readonly Jump[] | undefined;
  /** Whether the player is held to it. Away from it, a hint then offers no jump. */
  readonly isBinding: boolean;
  /** Whether a part of it ends here, so that the peg which has just jumped is let go. */
  pausesAt(position: Position): boolean;
  /** Whether a run begins with the peg of its first jump in hand. */
  readonly holdsFirstPeg: boolean;
}

/** Where a game stands. Each act replaces it with a new one. */
export interface PlayState {
  readonly run: Run;
  /** The hole of the peg that is picked up. */
  readonly selected?: number;
  /** Whether it was the game, and not the person, that picked it up. */
  readonly isPreselected?: boolean;
  readonly notice?: Notice;
  readonly motion?: Motion;
}

/** One puzzle in play. Pointer, keyboard and methods all act through it. */
export class Game {
  /** The fewest moves that win. It is `undefined` while it is sought, and `null` if none is proven. */
  par: number | null | undefined;
  /** A win at par, which hints then follow. */
  shortest: readonly Jump[] | null | undefined;
  /** The person's choice for "Judge every jump". It lasts until the page offers other hints. */
  chosenHints: 'ask' | 'live' | undefined;
  /** Counts the positions that have been on the board. What is said of one ends with it. */
  turn = 0;
  readonly lesson: Lesson | undefined;
  #offeredHints: HintMode;
  #state: PlayState;
  readonly #changed: (events: readonly GameEvent[]) => void;

  constructor(
    opening: { run: Run; hints: HintMode; notice?: Notice; lesson?: Lesson },
    changed: (events: readonly GameEvent[]) => void,
  ) {
    const { run, hints, notice, lesson } = opening;
    this.lesson = lesson;
    this.#offeredHints = hints;
    this.#changed = changed;
    this.#state = { run, notice, ...this.#firstPegHeld(run) };
  }

  get state(): PlayState {
    return this.#state;
  }

  get run(): Run {
    return this.#state.run;
  }

  get hintMode(): HintMode {
    return this.#offeredHints === 'off' ? 'off' : (this.chosenHints ?? this.#offeredHints);
  }

  /** Whether live hints show a verdict, on a held peg's jumps or on the last jump. */
  get isJudged(): boolean {
    const { run, selected } = this.#state;
    return this.hintMode === 'live' && !run.over && (selected !== undefined || run.underWay);
  }

  learnShortest(shortest: readonly Jump[] | null | undefined): void {
    this.shortest ??= shortest;
    if (shortest !== undefined) this.par ??= shortest && countMoves(shortest);
  }

  tell(notice: Notice | undefined): void {
    this.#update({ notice });
  }

  /** Picks a peg up, puts it down again, or jumps with it. */
  press(hole: number): void {
    const { run, selected, isPreselected } = this.#state;
    if (run.over) return;
    // Whoever follows a hint, or goes on with a chain, may press its peg first as usual.
    if (hole === selected && isPreselected) this.#update({ isPreselected: false });
    else if (hole === selected) this.deselect();
    else if (hasPeg(run.position, hole)) this.select(hole);
    else if (selected !== undefined) this.attempt(selected, hole);
    else if (run.openJumps.length) this.tell(slip('pickPegFirst'));
  }

  select(hole: number): void {
    const { run, selected } = this.#state;
    const from = this.#nameOf(hole);
    const jumps = run.openJumps.filter((jump) => jump.from === hole);
    if (jumps.length) {
      const choices = jumps.map(({ to }) => this.#nameOf(to)).join(', ');
      const notice: Notice = { key: 'selected', values: { from, choices }, isOnlySpoken: true };
      return this.#update({ selected: hole, isPreselected: false, notice });
    }
    // A peg with no jump of its own, two holes from the held one, was meant as a landing place.
    const isLanding = run.start.board.jumps.some((one) => one.from === selected && one.to === hole);
    const notice: Notice = isLanding
      ? this.#refusal('landingTaken', selected!, hole)
      : slip('cannotMove', { from });
    this.#update({ selected: undefined, notice });
  }

  /** Picks a hint's peg up. */
  offer(hole: number | undefined): void {
    this.#update({ selected: hole, isPreselected: true });
  }

  deselect(): void {
    this.#update({ selected: undefined, notice: undefined });
  }

  /** Jumps, or says why not. A peg that was dragged there needs no animation. */
  attempt(from: number, to: number, dragged = false): void {
    const jump = findJump(this.run.position, from, to);
    if (typeof jump === 'string') this.tell(this.#refusal(jump, from, to));
    else this.jump(from, to, dragged);
  }

  jump(from: number, to: number, dragged = false): boolean {
    const { run } = this;
    const jump = findJump(run.position, from, to);
    if (run.over || typeof jump === 'string') return false;
    const isHelp = this.hintMode === 'live';
    const after = (isHelp ? run.with({ hints: run.facts.hints + 1 }) : run).play(jump);
    const events: GameEvent[] = ['jump', 'change'];
    if (!run.begun) events.unshift('start');
    if (after.over) events.push('win', 'finish');
    if (isHelp) events.push('hint');
    const canGoOn =
      after.openJumps.some((next) => next.from === to) && !this.lesson?.pausesAt(after.position);
    this.#goTo(after, events, {
      notice: this.#told('jumped', jump),
      motion: { jump, dragged },
      selected: canGoOn ? to : undefined,
      isPreselected: true,
    });
    return true;
  }

  undo(): boolean {
    const { run } = this;
    if (!run.underWay) return false;
    const jump = run.jumps.at(-1)!;
    this.show(run.undo(1), this.#told('undone', jump), { jump, backwards: true });
    return true;
  }

  redo(): boolean {
    const jump = this.run.jumpToRedo;
    if (jump) this.show(this.run.redo(), this.#told('jumped', jump), { jump });
    return !!jump;
  }

  restart(): void {
    const { start, facts, over } = this.run;
    this.show(new Run(start, { solutionViewed: facts.solutionViewed && !over }));
  }

  finish(): boolean {
    if (this.run.over) return false;
    this.#goTo(this.run.with({ finished: true }), ['finish']);
    return true;
  }

  /** Puts another run of this puzzle on the board. */
  show(run: Run, notice?: Notice, motion?: Motion): void {
    this.#goTo(run, ['change'], { notice, motion });
  }

  /** Changes what is known of the run, and leaves the board as it is. */
  amend(facts: Partial<RunFacts>, events: GameEvent[] = []): void {
    this.#update({ run: this.run.with(facts) }, events);
  }

  /** The game has given help. A run that is over has had its result, which that does not change. */
  countHelp(facts: Partial<RunFacts> = { hints: this.run.facts.hints + 1 }): void {
    this.amend(this.run.over ? {} : facts, ['hint']);
  }

  /** For the owner, who knows of help from before this run. It does not call the owner back. */
  markAsHelped(): void {
    this.#state = { ...this.#state, run: this.run.with({ helpedEarlier: true }) };
  }

  offerHints(mode: HintMode): void {
    if (mode === this.#offeredHints) return;
    this.#offeredHints = mode;
    this.chosenHints = undefined;
    this.#changed([]);
  }

  /** Switching live hints on shows a verdict at once, so that counts as a hint. */
  chooseLiveHints(isOn: boolean): void {
    this.chosenHints = isOn ? 'live' : 'ask';
    if (isOn && !this.run.over) this.countHelp();
    else this.#changed([]);
  }

  #goTo(run: Run, events: GameEvent[], details: Partial<PlayState> = {}): void {
    this.turn++;
    this.#state = { ...details, ...this.#firstPegHeld(run), run };
    this.#changed(events);
  }

  #update(changes: Partial<PlayState>, events: GameEvent[] = []): void {
    this.#state = { ...this.#state, ...changes };
    this.#changed(events);
  }

  #firstPegHeld({ start, jumps, over }: Run): Partial<PlayState> {
    if (!this.lesson?.holdsFirstPeg || jumps.length || over) return {};
    return { selected: this.lesson.lineFrom(start)![0].from, isPreselected: true };
  }

  #nameOf(hole: number): string {
    return this.run.start.board.holes[hole].name;
  }

  #told(key: 'jumped' | 'undone', jump: Jump): Notice {
    return { key, values: { ...nameJump(this.run.start.board, jump) }, isOnlySpoken: true };
  }

  #refusal(key: Refusal, from: number, to: number): Notice {
    return slip(key, { from: this.#nameOf(from), to: this.#nameOf(to) });
  }
}

function slip(key: MessageKey, values?: Values): Notice {
  return { key, values, isOnlySpoken: true, isSlip: true };
}
