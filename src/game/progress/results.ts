import type { Position } from '../../core/rules/position.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import { type Help, NO_HELP, afterWin, moreHelp } from './help.js';
import { type Result, readLine } from './result.js';
import { SavedGames } from './saved-games.js';

/** What outlasts the runs of one puzzle. */
export interface Standing extends Help {
  readonly best?: Result;
}

/** Where a puzzle's standing lies: among the records, in a day, a level, or a sheet's work. */
export interface Shelf {
  readonly store: ElementStore;
  get(): Standing;
  /** Merges news in. False if that could not be stored. */
  add(news: Standing): boolean;
}

/** For a shelf that stores help as yes or no. A win does not clear such help. */
export function lastingHelp(isHelped: boolean): Help {
  return { helps: isHelped ? [1] : [], cleared: [] };
}

/** The help and the best result of one puzzle. Every owner keeps them by these rules. */
export class Results {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  get store(): ElementStore {
    return this.#shelf.store;
  }

  /** Whether help counts against a run. */
  get isHelped(): boolean {
    return this.#shelf.get().helps.length > 0;
  }

  get best(): Result | undefined {
    return this.#shelf.get().best;
  }

  noteHelp(): void {
    this.#add(moreHelp(this.#shelf.get(), new Date()));
  }

  /**
   * A win clears the help before it. A result from before consent is judged again by the help that
   * storage then holds, and `judged` hears of it each time. False if it could not be stored.
   */
  add(result: Result, judged: (best: Result) => void): boolean {
    return this.#shelf.store.decide(() => {
      const best = { ...result, aided: result.aided || this.isHelped };
      judged(best);
      return this.#add({ ...(best.won ? afterWin(this.#shelf.get()) : NO_HELP), best });
    });
  }

  /** The best result may have come before par did, and may be judged again after consent. */
  learnPar(start: Position, par: number | null): void {
    this.#shelf.store.decide(() => {
      const { best } = this;
      if (best && best.par === undefined && readLine(best.line, start))
        this.#add({ ...NO_HELP, best: { ...best, par } });
    });
  }

  #add(news: Standing): boolean {
    return new SavedGames(this.#shelf.store).makingRoom(() => this.#shelf.add(news));
  }
}
