import { type Problem, asProblem } from '../../core/problem.js';
import { formatCode } from '../../core/rules/code.js';
import { countPegs } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import type { GameHost } from '../host/game-host.js';
import { Game, type GameEvent } from '../model/game.js';
import type { Notice } from '../model/notice.js';
import type { HintMode } from '../model/play-state.js';
import type { Run } from '../model/run.js';
import { PuzzleResults } from '../progress/puzzle-results.js';
import type { ResultStore } from '../progress/result-store.js';
import type { Result } from '../progress/result.js';
import type { SavedGame } from '../progress/saved-games.js';
import type { LoadedPuzzle } from './load-puzzle.js';
import type { SaveSlot } from './save-slot.js';
import type { Services, StorageMode } from './services.js';

/** With more, the search would nearly always use up its budget, and the visitor's battery. */
const MAX_PEGS_FOR_PAR = 24;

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
  storage(): StorageMode;
  changed(active: ActiveGame, events: readonly GameEvent[]): void;
  failed(problem: Problem): void;
  /** Something that should have been stored will not outlast the page. */
  notSaved(): void;
}

export interface ActiveGameOptions {
  origin: Origin;
  host: GameHost | undefined;
  hintMode: HintMode;
  notice: Notice | undefined;
  /** Whether a reload would give this run anyway. A mere visit then stores nothing. */
  isSaved: boolean;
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
  /** The run that a reload would give. */
  #savedRun: Run | undefined;
  #isNewRecord = false;
  #parSearch: AbortController | undefined;

  constructor(owner: ActiveGameOwner, loaded: LoadedPuzzle, options: ActiveGameOptions) {
    const { recipe, run, solution } = loaded;
    const { origin, host, hintMode, notice, isSaved } = options;
    this.recipe = recipe;
    this.origin = origin;
    this.#owner = owner;
    this.#puzzle = formatCode(run.start);
    this.host = host;
    this.#results =
      host?.results ?? new PuzzleResults(owner.services, owner.storage, recipe, run.start);
    const { isHelped } = this.#results;
    const shortest = loaded.shortest ?? owner.services.knownShortest(run.start);
    this.game = new Game(
      { run, solution, shortest, lesson: host?.lesson, hintMode, isHelped, notice },
      owner.services.solver,
      {
        changed: (events) => this.#onChange(events),
        failed: (problem) => owner.failed(problem),
      },
    );
    this.#savedRun = isSaved ? this.game.state.run : undefined;
    this.#results.noteRun?.(run);
  }

  /** Whether the run that has just ended set a record, and that record is stored. */
  get isNewRecord(): boolean {
    return this.#isNewRecord;
  }

  /** The best result for this puzzle, or for its kind of challenge. */
  get record(): Result | undefined {
    return this.#results.best;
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
      (error) => signal.aborted || this.#owner.failed(asProblem(error)),
    );
  }

  /** Stops all searches. `findPar` starts that one again. */
  rest(): void {
    this.#parSearch?.abort();
    this.#parSearch = undefined;
    this.game.stopThinking();
  }

  /** Goes on from a run of the same puzzle that another tab has saved. */
  takeUp({ run }: SavedGame): void {
    if (formatCode(run.start) !== this.#puzzle) return;
    this.#savedRun = run;
    this.game.takeUp(run, { kind: 'caughtUp' });
  }

  /** Learns of help that the puzzle has had in another widget or tab. */
  takeUpHelp(): void {
    const isNews = !this.game.state.isHelped && this.#results.isHelped;
    if (isNews) this.game.noteHelp();
  }

  /** Stores whatever is not stored yet. It never writes over a save that this tab has not seen. */
  keep(): void {
    const { run, isHelped } = this.game.state;
    if (isHelped && !this.#results.isHelped) this.#results.noteHelp();
    const { slot } = this.origin;
    if (!this.isSaving || run === this.#savedRun || slot.unseenSave()) return;
    this.#savedRun = run;
    if (!slot.write(this.recipe, run)) this.#owner.notSaved();
  }

  /** Makes this game the saved one, whatever the slot holds. */
  keepInsteadOfSave(): void {
    this.origin.slot.read();
    this.#savedRun = undefined;
    this.keep();
  }

  #onChange(events: readonly GameEvent[]): void {
    const { run } = this.game.state;
    if (events.length) {
      this.#results.noteRun?.(run);
      this.#isNewRecord = events.includes('finish') && this.#offerResult();
      // A win ends the game's own memory of help, but a day's help is for good.
      if (!run.facts.line.length && !run.over) this.takeUpHelp();
    }
    this.keep();
    this.#owner.changed(this, events);
  }

  #offerResult(): boolean {
    if (!this.game.state.run.jumps.length) return false;
    const { isNewBest, isStored } = this.#results.offer(this.game);
    if (!isStored) this.#owner.notSaved();
    return isNewBest && isStored;
  }
}
