import { formatCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import type { GameView } from '../model/play-state.js';
import type { Services, StorageMode } from '../session/services.js';
import { Progress } from './progress.js';
import { recordKey } from './records.js';
import type { OfferOutcome, ResultStore } from './result-store.js';
import { type Result, resultOf } from './result.js';

/** A game that stands alone keeps records, and remembers help until the puzzle has been won. */
export class PuzzleResults implements ResultStore {
  readonly #services: Services;
  readonly #storage: () => StorageMode;
  readonly #puzzle: string;
  readonly #key: string;
  readonly #lasting: Progress;
  readonly #ofThisPage: Progress;

  constructor(services: Services, storage: () => StorageMode, recipe: Recipe, start: Position) {
    this.#services = services;
    this.#storage = storage;
    this.#puzzle = formatCode(start);
    this.#key = recordKey(recipe, start);
    this.#lasting = new Progress(services.store);
    this.#ofThisPage = new Progress(services.pageStore);
  }

  get isHelped(): boolean {
    return this.#progress.helpedPuzzles.has(this.#puzzle);
  }

  get best(): Result | undefined {
    return this.#progress.records.get(this.#key);
  }

  noteHelp(): void {
    this.#progress.helpedPuzzles.add(this.#puzzle, this.#services.now());
  }

  offer(game: GameView): OfferOutcome {
    const progress = this.#progress;
    const result = resultOf(game);
    if (result.won) progress.helpedPuzzles.remove(this.#puzzle);
    const isBest = this.#storage() !== 'none' && progress.records.isBest(this.#key, result);
    if (!isBest) return { isNewBest: false, isStored: true };
    // A first lost run is kept, but has beaten nothing.
    const isNewBest = result.won || this.best !== undefined;
    const write = (): boolean => progress.records.set(this.#key, result);
    return { isNewBest, isStored: progress.writeMakingRoom(this.#services.now(), write) };
  }

  get #progress(): Progress {
    return this.#storage() === 'none' ? this.#ofThisPage : this.#lasting;
  }
}
