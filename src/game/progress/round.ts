import { type Problem, asProblem } from '../../core/problem.js';
import { formatCode } from '../../core/rules/code.js';
import { MAX_PEGS_FOR_PAR, beginsWith } from '../../core/rules/moves.js';
import { countPegs } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import type { GameHost } from '../player/deal.js';
import { Game, type GameEvent } from '../player/game.js';
import type { Notice } from '../model/notice.js';
import type { HintMode } from '../model/play-state.js';
import { Run } from '../player/run.js';
import type { Walkthrough } from '../model/walkthrough.js';
import { PuzzleResults } from './puzzle-results.js';
import type { ResultStore } from './results.js';
import { type Result, betterResult, resultOf } from './result.js';
import { type SavedGame, SavedGames } from './saved-games.js';
import type { LoadedPuzzle } from '../session/load-puzzle.js';
import type { SaveSlot } from './save-slot.js';
import type { Services, StorageMode } from '../session/services.js';

/** What a game belongs to. */
export interface Origin {
  /** The page's settings. */
  readonly page: Recipe;
  /** Where New game comes from: those settings, or the player's own set-up. */
  readonly source: Recipe;
  /** What the set-up starts out as. */
  readonly offered: Recipe;
  readonly slot: SaveSlot;
}

export interface ActiveGameOwner {
  readonly services: Services;
  store(): ElementStore;
  storage(): StorageMode;
  /** The player's choice for "Judge every jump", if they have made one. */
  chosenHints(): SavedGame['hintMode'];
  changed(active: ActiveGame, events: readonly GameEvent[]): void;
  helped(): void;
  failed(problem: Problem): void;
  /** Something that should have been stored will not outlast the page. */
  notSaved(): void;
}

export interface ActiveGameOptions {
  origin: Origin;
  host: GameHost | undefined;
  hintMode: HintMode;
  /** The save that this game goes on from. */
  resumed: SavedGame | undefined;
}

/** One game, and what is kept of it: its save, its record, and whether its puzzle has had help. */
export class ActiveGame {
  readonly game: Game;
  /** What the puzzle was made from, with its seed. */
  readonly recipe: Recipe;
  readonly origin: Origin;
  readonly host: GameHost | undefined;
  readonly #results: ResultStore;
  readonly #owner: ActiveGameOwner;
  readonly #puzzle: string;
  readonly #store: ElementStore;
  /** What a reload would give. */
  #saved: Pick<SavedGame, 'run' | 'hintMode'> | undefined;
  #bestWin: Result | undefined;
  #isTakingUp = false;
  #isNewRecord = false;
  #parSearch: AbortController | undefined;

  constructor(owner: ActiveGameOwner, loaded: LoadedPuzzle, options: ActiveGameOptions) {
    const { recipe, run, solution } = loaded;
    const { origin, host, hintMode, resumed } = options;
    const notice: Notice | undefined = resumed?.run.underWay ? { kind: 'resumed' } : undefined;
    this.recipe = recipe;
    this.origin = origin;
    this.#owner = owner;
    this.#puzzle = formatCode(run.start);
    this.host = host;
    this.#store = owner.store();
    this.#results =
      host?.results ?? new PuzzleResults(owner.services, owner.store(), recipe, run.start);
    const { isHelped } = this.#results;
    const shortest = loaded.shortest ?? owner.services.knownShortest(run.start);
    this.game = new Game(
      { run, solution, shortest, lesson: host?.lesson, hintMode, isHelped, notice },
      owner.services.solver,
      {
        changed: (events) => this.#onChange(events),
        helped: owner.helped,
        failed: (problem) => owner.failed(problem),
        fetchSolver: owner.services.fetchSolver,
      },
    );
    this.#saved = resumed && { run: this.game.state.run, hintMode: resumed.hintMode };
    this.#bestWin = resumed?.best;
  }

  /** Whether the run that has just ended set a record, and that record is stored. */
  get isNewRecord(): boolean {
    return this.#isNewRecord;
  }

  /** The best result for this very puzzle. */
  get record(): Result | undefined {
    return betterResult(this.#results.best, this.#bestWin);
  }

  /** The best win of this game or of its day or level, which stays to be seen and shared. */
  get earned(): Result | undefined {
    const best = this.host ? this.#results.best : this.#bestWin;
    return best?.won ? best : undefined;
  }

  /** Whether this game belongs in its slot: a page that names a puzzle saves no other. */
  get isSaving(): boolean {
    return this.#owner.storage() === 'game' && this.origin.slot.takes(this.recipe);
  }

  /** Whether the save is all that shows how its day went. */
  get isSavedDay(): boolean {
    return !this.host && this.isSaving && this.origin.slot.day !== undefined;
  }

  /** Works out par in the background, unless it is known or has been tried. */
  findPar(): void {
    const { start } = this.game.state.run;
    if (this.#parSearch || this.game.par !== null || countPegs(start) > MAX_PEGS_FOR_PAR) return;
    this.#parSearch = new AbortController();
    const { signal } = this.#parSearch;
    this.#owner.services.findShortest(start, signal).then(
      (shortest) => shortest && this.game.learnShortest(shortest),
      (error) => {
        if (signal.aborted) return;
        // Nobody has asked for it, so a solver that did not come is just fetched at the next act.
        if (asProblem(error).code === 'notLoaded') this.#parSearch = undefined;
        else this.#owner.failed(asProblem(error));
      },
    );
  }

  /** Stops all searches. `findPar` starts that one again. */
  rest(): void {
    this.#parSearch?.abort();
    this.#parSearch = undefined;
    this.game.stopThinking();
  }

  /** Goes on from a run of the same puzzle that was played somewhere else. */
  takeUp({ run, best }: SavedGame): void {
    if (formatCode(run.start) !== this.#puzzle) return;
    this.#saved = { run, hintMode: this.#owner.chosenHints() };
    this.#bestWin = betterResult(this.#bestWin, best);
    this.#isTakingUp = true;
    this.game.takeUp(run, { kind: 'caughtUp' });
  }

  /** Jumps that the player has made themselves are no help to see again. */
  showAnswer(walkthrough: Walkthrough): void {
    const { run } = this.game.state;
    const lines = [run.facts.line, ...new SavedGames(this.#store).linesOf(this.#puzzle)];
    const isOwn = lines.some((line) => beginsWith(line, walkthrough.jumps));
    this.game.showAnswer({ ...walkthrough, isOwn });
  }

  /** Learns of help that the puzzle has had in another widget or tab. */
  takeUpHelp(): void {
    const isNews = !this.game.state.isHelped && this.#results.isHelped;
    if (isNews) this.game.noteHelp();
  }

  /** Stores a game that the page has just opened, unless a reload would make the same one. */
  keepVisit(): void {
    const { page, slot } = this.origin;
    const { run } = this.game.state;
    if (slot.named || page.type === 'full') this.#saved ??= { run };
    this.keep();
  }

  /** Stores whatever is not stored yet. It never writes over a save that this tab has not seen. */
  keep(): void {
    const { run, isHelped } = this.game.state;
    if (isHelped && !this.#results.isHelped) this.#results.noteHelp();
    const hintMode = this.#owner.chosenHints();
    const isSaved = run === this.#saved?.run && hintMode === this.#saved.hintMode;
    if (!this.isSaving || isSaved || this.origin.slot.unseenSave()) return;
    this.#write({ run, hintMode });
  }

  /** Stores this game beside whatever its slot holds. */
  keepAnyway(): void {
    if (this.isSaving)
      this.#write({ run: this.game.state.run, hintMode: this.#owner.chosenHints() });
  }

  /** The player has left this run for a puzzle that will not take its place in the slot. */
  clear(): void {
    const { run } = this.game.state;
    if (this.isSaving && run.begun) this.#write({ run: new Run(run.start) });
  }

  #write(saved: Pick<SavedGame, 'run' | 'hintMode'>): void {
    this.#saved = saved;
    const isStored = this.origin.slot.write({ ...saved, recipe: this.recipe, best: this.#bestWin });
    if (!isStored) this.#owner.notSaved();
  }

  #onChange(events: readonly GameEvent[]): void {
    const { run } = this.game.state;
    const isPlayedHere = !this.#isTakingUp;
    this.#isTakingUp = false;
    if (events.length) {
      if (isPlayedHere) this.#results.noteRun?.(run);
      this.#isNewRecord = events.includes('finish') && this.#offerResult();
      // A win ends the game's own memory of help, but a day's help is for good.
      if (!run.facts.line.length && !run.over) this.takeUpHelp();
    }
    this.keep();
    this.#owner.changed(this, events);
  }

  #offerResult(): boolean {
    const { run } = this.game.state;
    if (!run.jumps.length) return false;
    const result = resultOf(this.game);
    if (result.won && !this.host) this.#bestWin = betterResult(this.#bestWin, result);
    this.#store.decide(() => this.#judgeAgain(run));
    const { isNewBest, isStored } = this.#results.offer(this.game);
    if (!isStored) this.#owner.notSaved();
    return isNewBest && isStored;
  }

  /** Storage that is allowed after a run has ended may tell of help before it. */
  #judgeAgain(ended: Run): void {
    if (ended.aided || !this.#results.isHelped) return;
    this.#bestWin &&= { ...this.#bestWin, aided: true };
    if (this.game.state.run === ended) this.game.countEarlierHelp();
  }
}
