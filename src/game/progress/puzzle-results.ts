import { formatCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import type { GameView } from '../model/play-state.js';
import type { Services } from '../session/services.js';
import { HelpedPuzzles } from './help.js';
import { Progress } from './progress.js';
import { recordKey } from './records.js';
import { type OfferOutcome, type ResultStore, storeResult } from './results.js';
import { type Result, isBetter, resultOf } from './result.js';

/** A game that stands alone keeps records, and remembers help until the puzzle has been won. */
export class PuzzleResults implements ResultStore {
  readonly #services: Services;
  readonly #store: ElementStore;
  readonly #progress: Progress;
  readonly #puzzle: string;
  readonly #key: string;

  constructor(services: Services, store: ElementStore, recipe: Recipe, start: Position) {
    this.#services = services;
    this.#store = store;
    this.#progress = new Progress(store);
    this.#puzzle = formatCode(start);
    this.#key = recordKey(recipe, start);
  }

  get isHelped(): boolean {
    return this.#helpLists.some((list) => list.has(this.#puzzle));
  }

  /** Random challenges share a record, which says nothing of this one. */
  get best(): Result | undefined {
    return this.#hasOwnRecord ? this.#progress.records.get(this.#key) : undefined;
  }

  noteHelp(): void {
    for (const list of this.#helpLists) list.add(this.#puzzle, this.#services.now());
  }

  offer(game: GameView): OfferOutcome {
    const { best } = this;
    const result = resultOf(game);
    // A first lost run is kept, but has beaten nothing.
    const isBest = best ? isBetter(result, best) : result.won;
    return {
      isNewBest: isBest && this.#hasOwnRecord && this.#store.isKept,
      isStored: storeResult(this.#store, this, result, (judged) => this.#add(judged)),
    };
  }

  #add(result: Result): boolean {
    if (result.won) for (const list of this.#helpLists) list.noteWin(this.#puzzle);
    const write = (): boolean => this.#progress.records.merge(this.#key, result);
    return this.#progress.writeMakingRoom(this.#services.now(), write);
  }

  get #hasOwnRecord(): boolean {
    return this.#key === this.#puzzle;
  }

  /** Where nothing is stored, the page's other games must still learn of help. */
  get #helpLists(): HelpedPuzzles[] {
    const { helpedPuzzles } = this.#progress;
    return this.#store.isKept
      ? [helpedPuzzles]
      : [helpedPuzzles, new HelpedPuzzles(this.#services.pageStore)];
  }
}
