import type { Scene } from '../../board/scene.js';
import type { Jump } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import { MAX_PEGS_FOR_PAR } from '../../core/rules/moves.js';
import { type Position, type Verdict, applyJump, countPegs } from '../../core/rules/position.js';
import type { BoardRecipe } from '../../engine/recipe.js';
import { addEnglish } from '../../platform/language/registry.js';
import type { Say } from '../../platform/language/translator.js';
import type { Action, Actions } from '../../platform/ui/buttons.js';
import { GLANCE_EFFORT } from '../../platform/worker/runners.js';
import { runner } from '../../platform/worker/solver.js';
import type { Game, HintMode } from '../player/game.js';
import type { Player } from '../player/player.js';
import type { Sentences } from '../player/sentence.js';
import { Proofs } from './proofs.js';
import { stepThrough } from './stepping.js';
import { coachTexts } from './texts.js';
import { coachSentences, showsWayBack, withVerdicts } from './words.js';

addEnglish(coachTexts);

/** What a person can ask of the coach. */
export type Request = 'hint' | 'rewind' | 'solution';

/** What the coach has to say about the position on the board. */
export interface Advice {
  readonly verdict: Verdict;
  /** After a request for a hint: a proven jump when winnable, a merely legal one when unknown. */
  readonly jump?: Jump;
  /** How many jumps had been made at the last position proven winnable, or -1. */
  readonly lastWinnable: number;
  /** Whether the position after that one is proven lost. */
  readonly pinpointed: boolean;
}

/** All that has been asked about one position. Each change on the board begins another. */
interface Inquiry {
  readonly turn: number;
  readonly hintMode: HintMode;
  request?: Request;
  /** Whether a hint's jump has been counted as help, and so may be shown. */
  isCounted?: boolean;
  effort: number;
  timesStopped: number;
  /** After the way back, the jump from here that lost the game. */
  losingJump?: Jump;
  /** The jumps whose verdicts have been sought. A search that stops or fails is not begun again. */
  marked?: readonly Jump[];
  reasonSearch?: AbortController;
  /** Whether a lost position has a reason that the board can show. Absent while that is sought. */
  hasReason?: boolean;
}

/** The most that is spent on a search which nobody asked for. */
const UNASKED_EFFORT = 0.2;
/** So few are decided sooner than a worker starts. */
const FEW_PEGS = 12;
const THINK_LONGER_FACTOR = 4;

/** Gives one game its hints and verdicts. It says only what is proven. */
export class Coach {
  readonly game: Game;
  readonly #player: Player;
  readonly #proofs: Proofs;
  /** Settles when the win that came with the puzzle is known. */
  readonly #briefed: Promise<void> | undefined;
  #inquiry: Inquiry = { turn: -1, hintMode: 'off', effort: 1, timesStopped: 0 };

  constructor(player: Player) {
    const { game, recipe, mayBeLost } = player.deal!;
    this.game = game;
    this.#player = player;
    this.#proofs = new Proofs(
      (position, effort, signal) =>
        runner.run('solve', [formatCode(position), effort], {
          signal,
          light: effort <= GLANCE_EFFORT || countPegs(position) <= FEW_PEGS,
        }),
      {
        changed: () => {
          void this.#seekReason();
          player.element.requestUpdate();
        },
        failed: (error) => player.report(error),
      },
    );
    // On a large board, the search might not find the win that the puzzle was built from.
    const isLarge = countPegs(game.run.start) > MAX_PEGS_FOR_PAR;
    this.#briefed = isLarge && recipe.type !== 'puzzle' ? this.#learnMaking(recipe) : undefined;
    this.follow();
    if (mayBeLost) void this.#checkStart();
  }

  get request(): Request | undefined {
    return this.#inquiry.request;
  }

  get losingJump(): Jump | undefined {
    return this.#inquiry.losingJump;
  }

  /** What may be shown of the position on the board. */
  get advice(): Advice | undefined {
    const known = this.#isWanted && !this.game.run.over ? this.#known : undefined;
    return known?.jump && !this.#inquiry.isCounted ? undefined : known;
  }

  /** Whether the person is kept waiting by a search. */
  get isThinking(): boolean {
    return this.#isWanted && this.#proofs.thinking;
  }

  get isUnsolvable(): boolean {
    return this.#proofs.proof([this.game.run.start])?.verdict === 'lost';
  }

  get wayBack(): Action | false {
    const { advice } = this;
    const act = (): void => this.#player.withHelp(() => this.rewind());
    const canGoBack = advice?.verdict === 'lost' && advice.lastWinnable >= 0;
    return canGoBack && { label: 'rewind', act, primary: true, guarded: true };
  }

  /** Whether its words leave no room for the rules, or for a lesson's. */
  get saysWhatToDo(): boolean {
    return this.isUnsolvable || showsWayBack(this) || !!this.advice?.jump;
  }

  /** The last two share a place, so that the focus passes from one to the other. */
  get actions(): Actions {
    const verdict = this.advice?.verdict;
    const { hasReason } = this.#inquiry;
    return [
      this.#isLost &&
        hasReason !== undefined && {
          label: hasReason ? 'whyLost' : 'playForFewest',
          look: 'link',
          act: () => this.#player.study('whyLost'),
          guarded: true,
        },
      this.isThinking
        ? { label: 'stop', act: () => this.stop() }
        : verdict === 'unknown' && { label: 'thinkLonger', act: () => this.#thinkLonger() },
    ];
  }

  sentences(say: Say): Sentences {
    return coachSentences(this, say);
  }

  marked(scene: Scene): Scene {
    return withVerdicts(this, scene);
  }

  /** What live hints, or the way back, say of a jump. */
  verdictAfter(jump: Jump): Verdict | undefined {
    const isShown = this.game.hintMode === 'live' || this.losingJump;
    return isShown ? this.#proofs.proof(this.#pathAfter(jump))?.verdict : undefined;
  }

  /** The game has changed. What was asked about another position ends here. */
  follow(): void {
    const { turn, hintMode, state } = this.game;
    if (turn !== this.#inquiry.turn || hintMode !== this.#inquiry.hintMode) {
      this.#inquiry.timesStopped++;
      this.#inquiry.reasonSearch?.abort();
      this.#proofs.stop();
      this.#inquiry = { turn, hintMode, effort: 1, timesStopped: 0 };
      if (hintMode === 'live' && !state.run.over) void this.#examine();
    }
    const { marked: before, effort } = this.#inquiry;
    this.#inquiry.marked = state.run.openJumps.filter(
      ({ from }) => this.losingJump || (hintMode === 'live' && from === state.selected),
    );
    for (const jump of this.#inquiry.marked) {
      if (!before?.includes(jump)) void this.#proofs.judge(this.#pathAfter(jump), effort);
    }
    void this.#seekReason();
  }

  /** Acts on the answer too, unless the game has moved on by then. */
  async ask(request: Request): Promise<Advice | undefined> {
    const { game } = this;
    if (game.run.over && request !== 'solution') return undefined;
    const inquiry = this.#inquiry;
    // A hint that is on show must not change under a finger.
    const examined = this.#examine(!inquiry.request);
    inquiry.request = request;
    inquiry.marked = undefined;
    if (request !== 'solution' && this.#player.mode?.stepTo) this.#player.enter(undefined);
    game.tell(undefined);

    const isComplete = await examined;
    const isCurrent = inquiry === this.#inquiry && inquiry.request === request;
    // A hint that was stopped still offers its unproven jump.
    const advice = isCurrent && (isComplete || request === 'hint') ? this.#known : undefined;
    if (advice) this.#answer(request, advice);
    return advice;
  }

  /** Goes back to the last winnable position. Resolves to the number of jumps undone. */
  async rewind(): Promise<number> {
    const played = this.game.run.jumps.length;
    const advice = await this.ask('rewind');
    const wentBack = advice?.verdict === 'lost' && advice.lastWinnable >= 0;
    return wentBack ? played - advice.lastWinnable : 0;
  }

  stop(): void {
    this.#inquiry.reasonSearch?.abort();
    if (!this.#proofs.searching) return;
    this.#inquiry.timesStopped++;
    this.#proofs.stop();
    this.#player.element.requestUpdate();
  }

  get #isWanted(): boolean {
    return this.game.hintMode === 'live' || !!this.request;
  }

  get #isLost(): boolean {
    const isPlaying = this.game.run.status === 'playing';
    return isPlaying && (this.advice?.verdict === 'lost' || this.isUnsolvable);
  }

  get #known(): Advice | undefined {
    const { run, lesson } = this.game;
    const proofs = this.#proofs;
    const proof = proofs.proof(run.path);
    const verdict = proof?.verdict ?? (this.#inquiry.timesStopped ? 'unknown' : undefined);
    if (!verdict || (verdict === 'unknown' && proofs.searching)) return undefined;
    const lastWinnable = proofs.lastWinnable(run.path);
    const isAstray = lesson?.isBinding && !lesson.lineFrom(run.position);
    const offersJump = this.request === 'hint' && verdict !== 'lost' && !isAstray;
    return {
      verdict,
      jump: offersJump ? (proof?.solution ?? run.openJumps)[0] : undefined,
      lastWinnable,
      pinpointed: proofs.proof(run.path.slice(0, lastWinnable + 2))?.verdict === 'lost',
    };
  }

  /** Judges the position and, if it is lost, finds out since when. False if that was cut short. */
  async #examine(mayChooseLine = true): Promise<boolean> {
    const inquiry = this.#inquiry;
    const { effort, timesStopped } = inquiry;
    const { path } = this.game.run;
    const wasStopped = (): boolean => timesStopped !== inquiry.timesStopped;
    if (this.#briefed) await this.#briefed;
    if (wasStopped()) return false;
    if (mayChooseLine) this.#preferBestLine();
    const verdict = await this.#proofs.judge(path, effort);
    if (verdict === 'lost' && !wasStopped()) await this.#proofs.findLoss(path, effort);
    this.#player.element.requestUpdate();
    return verdict !== undefined && !wasStopped();
  }

  async #seekReason(): Promise<void> {
    const inquiry = this.#inquiry;
    if (inquiry.reasonSearch || !this.#player.hasButtons || !this.#isLost) return;
    const { position } = this.game.run;
    inquiry.reasonSearch = new AbortController();
    const options = { signal: inquiry.reasonSearch.signal, light: countPegs(position) <= FEW_PEGS };
    const reason = runner.run('plainReason', [formatCode(position)], options);
    inquiry.hasReason = !!(await reason.catch(() => null));
    this.#player.element.requestUpdate();
  }

  #answer(request: Request, { verdict, jump, lastWinnable }: Advice): void {
    const { game } = this;
    const { run } = game;
    if (request === 'hint') return this.#showHint(jump);
    if (lastWinnable < 0) return;
    if (request === 'solution') return this.#showSolution(lastWinnable);
    if (verdict !== 'lost') return;
    const count = run.jumps.length - lastWinnable;
    const { turn } = game;
    game.countHelp();
    if (game.turn !== turn) return;
    game.show(game.run.undo(count), { key: 'rewound', values: { count } });
    // A listener on the page may have changed the game.
    if (game.turn === turn + 1) this.#inquiry.losingJump = run.jumps[lastWinnable];
    this.follow();
  }

  /** A verdict is free. Only a jump is help. */
  #showHint(jump: Jump | undefined): void {
    const isNew = jump && !this.#inquiry.isCounted;
    if (jump) this.#inquiry.isCounted = true;
    this.game.offer(jump?.from);
    if (isNew) this.game.countHelp();
  }

  /** The run's first `played` jumps, which are proven winnable, and a win from there. */
  #showSolution(played: number): void {
    const { run } = this.game;
    this.#preferBestLine();
    const { solution } = this.#proofs.proof(run.path.slice(0, played + 1))!;
    const title = played === run.jumps.length ? 'solutionFromHere' : 'solutionFromEarlier';
    const jumps = [...run.jumps.slice(0, played), ...solution!];
    this.#inquiry.request = undefined;
    stepThrough(this.#player, { jumps, played, title: (say) => say(title) });
  }

  /** More than the effort that ran out. A search that was stopped does not count. */
  #thinkLonger(): void {
    const spent = this.#proofs.effortSpent(this.game.run.path);
    this.#inquiry.effort = Math.max(1, THINK_LONGER_FACTOR * spent);
    void this.ask(this.request ?? 'hint');
    this.#proofs.showThinking();
  }

  /** Hints and solutions then follow the lesson, or else the shortest line, while the person does. */
  #preferBestLine(): void {
    const { run, shortest, lesson } = this.game;
    this.#proofs.learnSolution(run.start, shortest ?? []);
    this.#proofs.learnSolution(run.position, lesson?.lineFrom(run.position) ?? []);
  }

  async #learnMaking(recipe: BoardRecipe): Promise<void> {
    const { signal } = new AbortController();
    const options = { signal, light: recipe.type === 'full' };
    const [made] = await runner.run('generate', [recipe, 1], options).catch(() => []);
    if (made) this.#proofs.learnSolution(made.start, made.solution);
  }

  /** So that nobody plays a page's own puzzle in vain. */
  async #checkStart(): Promise<void> {
    const path = [this.game.run.start];
    const glance = await this.#proofs.judge(path, GLANCE_EFFORT);
    const verdict = glance === 'unknown' ? await this.#proofs.judge(path, UNASKED_EFFORT) : glance;
    const { playing, mode, panel, hasButtons } = this.#player;
    const isIdle = playing === this.game && playing.run.status === 'playing' && !playing.run.begun;
    if (verdict === 'lost' && isIdle && hasButtons && !mode && !panel)
      await this.#player.study('whyLost');
  }

  #pathAfter(jump: Jump): Position[] {
    const { path, position } = this.game.run;
    return [...path, applyJump(position, jump)];
  }
}
