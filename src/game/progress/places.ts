/**
 * Which day of a daily, or which level of a course, the player had open last.
 *
 *     key    peg-solitaire:place:day:BOARD:SEED
 *            peg-solitaire:place:level:COURSE
 *     value  { version: 1, at, savedAt, order? }
 *
 * `savedAt` is when it was played or chosen. `order` is that time too, unless a wrong clock has
 * stored a later one: each place must come after the one that it replaces.
 */
import { type Format, higher, isTime, timeAfter } from '../../platform/storage/format.js';
import type { Store } from '../../platform/storage/store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';

export interface LastPlace {
  /** A date, or a level's id. */
  readonly at: string;
  readonly savedAt: number;
  readonly order: number;
}

export const PLACE_FORMAT: Format<LastPlace> = {
  sort: 'place',
  version: 1,
  read: ({ at, savedAt, order = savedAt }) =>
    typeof at === 'string' && isTime(savedAt) && isTime(order)
      ? { at, savedAt, order: Math.max(order, savedAt) }
      : undefined,
  write: ({ at, savedAt, order }) => ({ at, savedAt, order: order > savedAt ? order : undefined }),
  merge: (a, b) => higher(a, b, ({ order }) => [order]),
};

/** Where the player is in one series or course. */
export class Bookmark {
  /** Whether it has been set from this element, which nothing may then lead elsewhere. */
  isOwn = false;
  readonly #items: VersionedStore<LastPlace>;
  readonly #key: string;

  constructor(store: Store, key: string) {
    this.#items = new VersionedStore(store, PLACE_FORMAT);
    this.#key = key;
  }

  get place(): LastPlace | undefined {
    return this.#items.get(this.#key);
  }

  set(at: string): void {
    const now = new Date();
    this.isOwn = true;
    const order = timeAfter(this.place?.order, now);
    this.#items.merge(this.#key, { at, savedAt: now.getTime(), order });
  }
}
