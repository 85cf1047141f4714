/**
 * Each level of a course that has been won or has had help, and each list of puzzles that has been
 * played as a course.
 *
 *     key    peg-solitaire:level:COURSE:ID
 *     value  { version: 1, helped, best? }
 *
 *     key    peg-solitaire:list:HASH
 *     value  { version: 1, ids, course }
 *
 * `best` is a `Result`. COURSE is `main` for the built-in course. For a list it is
 * its HASH, or the course of the shorter list that it grew from. Nothing here is ever removed.
 */
import { seededRandom } from '../../core/random.js';
import { type Result, readResult } from '../../game/progress/result.js';
import type { Store } from '../../platform/storage/store.js';
import { type Format, KEY_PREFIX, VersionedStore } from '../../platform/storage/versioned-store.js';

const BUILT_IN_COURSE = 'main';

export interface LevelProgress {
  /** Whether it has had help since it was last won. */
  readonly helped: boolean;
  readonly best?: Result;
}

interface List {
  readonly ids: readonly string[];
  readonly course: string;
}

const LEVEL_FORMAT: Format<LevelProgress> = {
  sort: 'level',
  version: 1,
  read: ({ helped, best }) => ({ helped: helped === true, best: readResult(best) }),
  write: (level) => ({ ...level }),
};

const LIST_FORMAT: Format<List> = {
  sort: 'list',
  version: 1,
  read: ({ ids, course }) =>
    Array.isArray(ids) && typeof course === 'string' ? { ids, course } : undefined,
  write: (list) => ({ ...list }),
};

export const LEVEL_KEY_PREFIX = `${KEY_PREFIX}${LEVEL_FORMAT.sort}:`;

/** The levels of one course. */
export class Levels {
  readonly course: string;
  readonly #levels: VersionedStore<LevelProgress>;
  readonly #lists: VersionedStore<List>;
  readonly #ownIds: readonly string[] | undefined;

  /** Without `ownIds`, the built-in course's. */
  constructor(store: Store, ownIds?: readonly string[]) {
    this.#levels = new VersionedStore(store, LEVEL_FORMAT);
    this.#lists = new VersionedStore(store, LIST_FORMAT);
    this.#ownIds = ownIds;
    this.course = ownIds ? this.#courseOf(ownIds) : BUILT_IN_COURSE;
  }

  get(id: string): LevelProgress {
    return this.#levels.get(`${this.course}:${id}`) ?? { helped: false };
  }

  /** Changes the level as it is stored now. False if that could not be stored. */
  change(id: string, changes: Partial<LevelProgress>): boolean {
    this.noteList();
    return this.#levels.set(`${this.course}:${id}`, { ...this.get(id), ...changes });
  }

  /** The list has been played, so a longer one must be able to find it. */
  noteList(): void {
    const ids = this.#ownIds;
    if (ids && !this.#lists.get(hashOf(ids)))
      this.#lists.set(hashOf(ids), { ids, course: this.course });
  }

  /** A list goes on from the longest known one that it holds whole, which may be itself. */
  #courseOf(ids: readonly string[]): string {
    const [longest] = this.#lists
      .keys()
      .flatMap((key) => this.#lists.get(key) ?? [])
      .filter((list) => list.ids.every((id) => ids.includes(id)))
      .sort((a, b) => b.ids.length - a.ids.length);
    return longest?.course ?? hashOf(ids);
  }
}

function hashOf(ids: readonly string[]): string {
  const random = seededRandom([...ids].sort().join(';'));
  return [random(2 ** 32), random(2 ** 32)].map((half) => half.toString(36)).join('');
}
