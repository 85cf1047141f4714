/**
 * The puzzles that have had help since they were last won.
 *
 *     key    peg-solitaire:help:CODE
 *     value  { version: 1, helpedAt }
 *
 * `helpedAt` is in milliseconds since 1970.
 */
import type { Store } from '../../platform/storage/store.js';
import { type Format, VersionedStore, isCount } from '../../platform/storage/versioned-store.js';

/** Most are random challenges that were left and will never come up again. */
export const MAX_HELPED_PUZZLES = 200;

const FORMAT: Format<number> = {
  sort: 'help',
  version: 1,
  read: ({ helpedAt }) => (isCount(helpedAt) ? helpedAt : 0),
  write: (helpedAt) => ({ helpedAt }),
};

export class HelpedPuzzles {
  readonly #items: VersionedStore<number>;

  constructor(store: Store) {
    this.#items = new VersionedStore(store, FORMAT);
  }

  has(puzzle: string): boolean {
    return this.#items.get(puzzle) !== undefined;
  }

  add(puzzle: string, now: Date): void {
    const others = this.#items
      .keys()
      .filter((key) => key !== puzzle)
      .map((key) => ({ key, helpedAt: this.#items.get(key) ?? 0 }))
      .sort((a, b) => b.helpedAt - a.helpedAt);
    for (const { key } of others.slice(MAX_HELPED_PUZZLES - 1)) this.#items.remove(key);
    this.#items.set(puzzle, now.getTime());
  }

  remove(puzzle: string): void {
    this.#items.remove(puzzle);
  }

  clear(): void {
    this.#items.clear();
  }
}
