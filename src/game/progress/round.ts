import type { Position } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import { Game, type GameEvent, type HintMode, type Lesson, type Notice } from '../player/game.js';
import { Run } from '../player/run.js';
import { type GameState, snapshot } from '../player/snapshot.js';
import { starsFor } from '../player/stars.js';
import { type Result, betterResult, isBetter, readLine, resultOf } from './result.js';
import { Results, type Shelf } from './results.js';
import type { SaveSlot } from './save-slot.js';
import type { SavedGame } from './saved-games.js';

/** The puzzle that an owner has chosen, and where its games are kept. */
export interface Choice {
  /** With its seed. */
  readonly recipe: Recipe;
  /** Absent while its games are not saved. */
  readonly slot?: SaveSlot;
  /** The game to go on with. */
  readonly saved?: SavedGame;
  readonly lesson?: Lesson;
  shelf(start: Position): Shelf;
  /** What to show in place of a run that has not been begun. */
  open?(run: Run, best: Result | undefined): Run;
  /** The person has changed the run. */
  played?(run: Run): void;
}

/** A run that has ended, once its stars are known. */
export interface Outcome {
  readonly game: GameState;
  /** Whether it is the puzzle's first result, or a better one. */
  readonly isImproved: boolean;
}

/** One game, and all that is kept of it: its save, its help and its results. */
export class Round {
  readonly game: Game;
  readonly results: Results;
  /** The best win of this game, with its jumps. */
  win: Result | undefined;
  /** Whether the run that has just ended beat an earlier result, and is stored. */
  isNewBest = false;
  /** Whether the slot holds another game, which has got further. */
  hasRival = false;
  /** The turn at which something was first not stored. */
  failedAt: number | undefined;
  readonly #choice: Choice;
  /** What a reload would give. */
  #saved: Pick<SavedGame, 'run' | 'hintMode'>;
  /** Runs that have ended and wait for par, with the best result before each. */
  readonly #unjudged: { run: Run; before: Result | undefined }[] = [];
  #hasPar = false;

  constructor(
    choice: Choice,
    start: Position,
    hints: Pick<Game, 'chosenHints'> & { offered: HintMode },
    changed: (events: readonly GameEvent[]) => void,
  ) {
    const { saved, lesson } = choice;
    this.#choice = choice;
    this.results = new Results(choice.shelf(start));
    this.win = saved?.best;
    const left = saved?.run ?? new Run(start);
    const run = left.begun ? left : (choice.open?.(left, this.results.best) ?? left);
    const notice: Notice | undefined = saved && run.underWay ? { key: 'resumed' } : undefined;
    this.game = new Game({ run, hints: hints.offered, notice, lesson }, changed);
    this.game.chosenHints = hints.chosenHints;
    // A result that is on show at once has its stars at once.
    const best = this.earned;
    if (best?.par && readLine(best.line, start)) this.game.par = best.par;
    this.#takeHelp([]);
    this.#keepHelp([]);
    this.#saved = { run: this.game.run, hintMode: hints.chosenHints };
  }

  /** The best win that can be shared. A record cannot be, as it has no par and no jumps. */
  get earned(): Result | undefined {
    const { best } = this.results;
    return best?.won && best.par !== undefined ? best : this.win;
  }

  get awaitsPar(): boolean {
    return this.#unjudged.length > 0;
  }

  /** Keeps what the person has done, and gives the results that are now final. */
  follow(events: readonly GameEvent[]): Outcome[] {
    const { game } = this;
    const isPlayed = game.run !== this.#saved.run && events.some((event) => event !== 'hint');
    this.#takeHelp(events);
    this.#keepHelp(events);
    if (isPlayed) this.#choice.played?.(game.run);
    if (events.includes('change')) this.isNewBest = false;
    if (events.includes('finish') && game.run.jumps.length) this.#addResult();
    if (game.run !== this.#saved.run || game.chosenHints !== this.#saved.hintMode) this.save();
    return this.#judge();
  }

  /** Takes in news from outside the run: par, and help that was given somewhere else. */
  refresh(): Outcome[] {
    this.#takeHelp([]);
    return this.#judge();
  }

  /** The runs that have ended since this was last called, judged by what is known of par. */
  takeOutcomes(): Outcome[] {
    const { par } = this.game;
    return this.#unjudged.splice(0).map(({ run, before }) => {
      const result = resultOf({ run, par });
      const moreStars = starsFor(result) - (before ? starsFor({ par, ...before }) : -1);
      const isImproved = moreStars ? moreStars > 0 : isBetter(result, before!);
      return { game: snapshot({ run, par }, this.#choice.recipe), isImproved };
    });
  }

  /** Goes on from a game of this puzzle that was played somewhere else. */
  takeUp({ run, best }: SavedGame): void {
    this.#saved = { run, hintMode: this.game.chosenHints };
    this.win = betterResult(this.win, best);
    this.hasRival = false;
    // The other game's win may have come before its par.
    this.#hasPar = false;
    this.game.show(run, { key: 'caughtUp' });
  }

  save(run = this.game.run): void {
    const { slot, recipe } = this.#choice;
    this.#saved = { run, hintMode: this.game.chosenHints };
    if (!slot) return;
    const best = this.win && !this.results.best?.line ? this.win : undefined;
    const { isStored, hasRival } = slot.write({ ...this.#saved, recipe, best });
    this.hasRival = hasRival;
    this.#noteStored(isStored);
  }

  /** Help on the puzzle counts against the run. */
  #takeHelp(events: readonly GameEvent[]): void {
    const { game, results } = this;
    const isOpen = !game.run.over || events.includes('finish');
    const wasSaved = game.run === this.#saved?.run;
    if (isOpen && !game.run.aided && (results.isHelped || game.isJudged)) game.markAsHelped();
    if (wasSaved) this.#saved = { ...this.#saved, run: game.run };
  }

  /** Help in the run stays with the puzzle. An idle game must not bring back what a win has cleared. */
  #keepHelp(events: readonly GameEvent[]): void {
    const { game, results } = this;
    const hasHelp = events.includes('hint') || (game.run.aided && game.run.status !== 'won');
    if (hasHelp && !results.isHelped) results.noteHelp();
  }

  #addResult(): void {
    const { game, results } = this;
    const { run } = game;
    const [before, winBefore] = [results.best, this.win];
    const result = resultOf(game);
    const isStored = results.add(result, (judged) => {
      if (judged.won) this.win = betterResult(winBefore, judged);
      if (judged.aided && !run.aided && game.run === run) game.markAsHelped();
    });
    this.isNewBest = isStored && !!before && isBetter(result, before);
    this.#unjudged.push({ run, before });
    this.#noteStored(isStored);
  }

  #judge(): Outcome[] {
    const { par, run: current } = this.game;
    if (par === undefined) return [];
    if (!this.#hasPar) {
      this.#hasPar = true;
      this.results.learnPar(current.start, par);
      this.win &&= { ...this.win, par };
    }
    return this.takeOutcomes();
  }

  #noteStored(isStored: boolean): void {
    if (!isStored) this.failedAt ??= this.game.turn;
  }
}
