/**
 * Each level of a course that has been won or has had help, and each list of puzzles that has been
 * played as a course.
 *
 *     key    peg-solitaire:level:COURSE:ID
 *     value  { version: 2, helps?, cleared?, best? }
 *
 *     key    peg-solitaire:list:HASH
 *     value  { version: 1, ids, course }
 *
 * `best` is a `Result`, and the rest is `Help`. COURSE is `main` for the built-in course. For a list it is
 * its HASH, or the course of the shorter list that it grew from. A list shows the merged
 * progress of all that it holds whole. Nothing here is ever removed.
 */
import { seededRandom } from '../../core/random.js';
import { NO_HELP, mergeHelp, readHelp, writeHelp } from '../../game/progress/help.js';
import { betterResult, readResult } from '../../game/progress/result.js';
import type { Standing } from '../../game/progress/results.js';
import { type Format, higher } from '../../platform/storage/format.js';
import type { Store } from '../../platform/storage/store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';

const BUILT_IN_COURSE = 'main';

interface List {
  readonly ids: readonly string[];
  readonly course: string;
}

export const LEVEL_FORMAT: Format<Standing> = {
  sort: 'level',
  version: 2,
  read: (fields) => ({ ...readHelp(fields), best: readResult(fields.best) }),
  write: (level) => ({ ...writeHelp(level), best: level.best }),
  merge: (a, b) => ({ ...mergeHelp(a, b), best: betterResult(a.best, b.best) }),
};

export const LIST_FORMAT: Format<List> = {
  sort: 'list',
  version: 1,
  read({ ids, course }) {
    const isList = Array.isArray(ids) && ids.every((id) => typeof id === 'string');
    return isList && typeof course === 'string' ? { ids, course } : undefined;
  },
  write: (list) => ({ ...list }),
  // Any will do, as a list reads the levels of every list that it holds.
  merge: (a, b) => higher(a, b, () => []),
};

/** The levels of one course. */
export class Levels {
  /** What new progress is filed under. */
  readonly course: string;
  /** Every name that this course's progress may be filed under, its own first. */
  courses: readonly string[] = [];
  readonly #levels: VersionedStore<Standing>;
  readonly #lists: VersionedStore<List>;
  readonly #ownIds: readonly string[] | undefined;

  /** Without `ownIds`, the built-in course's. */
  constructor(store: Store, ownIds?: readonly string[]) {
    this.#levels = new VersionedStore(store, LEVEL_FORMAT);
    this.#lists = new VersionedStore(store, LIST_FORMAT);
    this.#ownIds = ownIds;
    this.course = ownIds ? (this.#heldLists()[0]?.[1].course ?? hashOf(ownIds)) : BUILT_IN_COURSE;
    this.reread();
  }

  /** Lists may have been played elsewhere. */
  reread(): void {
    const others = this.#heldLists().flatMap(([hash, { course }]) => [hash, course]);
    this.courses = [...new Set([this.course, ...others])];
  }

  get(id: string): Standing {
    return this.courses
      .flatMap((course) => this.#levels.get(`${course}:${id}`) ?? [])
      .reduce((a, b) => LEVEL_FORMAT.merge(a, b, id), NO_HELP);
  }

  /** Merges news into the level. False if that could not be stored. */
  add(id: string, news: Standing): boolean {
    this.noteList();
    return this.#levels.merge(`${this.course}:${id}`, news);
  }

  /** The list has been played, so a longer one must be able to find it. */
  noteList(): void {
    const ids = this.#ownIds;
    if (ids && !this.#lists.get(hashOf(ids)))
      this.#lists.merge(hashOf(ids), { ids, course: this.course });
  }

  /** The played lists that this one holds whole, the longest first. */
  #heldLists(): [hash: string, list: List][] {
    const ids = this.#ownIds;
    if (!ids) return [];
    return this.#lists
      .entries()
      .filter(([, list]) => list.ids.every((id) => ids.includes(id)))
      .sort(([, a], [, b]) => b.ids.length - a.ids.length);
  }
}

function hashOf(ids: readonly string[]): string {
  const random = seededRandom([...ids].sort().join(';'));
  return [random(2 ** 32), random(2 ** 32)].map((half) => half.toString(36)).join('');
}
