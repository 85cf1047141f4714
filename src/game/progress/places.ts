/**
 * Which day of a daily, or which level of a course, the player had open last.
 *
 *     key    peg-solitaire:place:day:BOARD:SEED
 *            peg-solitaire:place:level:COURSE
 *     value  { version: 1, at, savedAt }
 */
import { type Format, higher, isTime, timeAfter } from '../../platform/storage/format.js';
import type { Store } from '../../platform/storage/store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';

export interface LastPlace {
  /** A date, or a level's id. */
  readonly at: string;
  readonly savedAt: number;
}

export const PLACE_FORMAT: Format<LastPlace> = {
  sort: 'place',
  version: 1,
  read: ({ at, savedAt }) =>
    typeof at === 'string' && isTime(savedAt) ? { at, savedAt } : undefined,
  write: (place) => ({ ...place }),
  merge: (a, b) => higher(a, b, ({ savedAt }) => [savedAt]),
};

/** Where the player is in one series or course. */
export class Bookmark {
  readonly #items: VersionedStore<LastPlace>;
  readonly #key: string;
  #isOwn = false;

  constructor(store: Store, key: string) {
    this.#items = new VersionedStore(store, PLACE_FORMAT);
    this.#key = key;
  }

  get place(): LastPlace | undefined {
    return this.#items.get(this.#key);
  }

  /** Whether it has been set from this element, which nothing may then lead elsewhere. */
  get isOwn(): boolean {
    return this.#isOwn;
  }

  set(at: string, now: Date): void {
    this.#isOwn = true;
    const { place } = this;
    if (place?.at === at && place.savedAt >= now.getTime()) return;
    this.#items.merge(this.#key, { at, savedAt: timeAfter(place?.savedAt, now) });
  }
}
