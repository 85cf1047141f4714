/** All that is stored, as one piece of data that can go to a server or to another device. */
import { Problem, excerpt } from '../../core/problem.js';
import {
  type Fields,
  type Format,
  canOpen,
  isNewer,
  isObject,
  readItem,
  writeItem,
} from './format.js';
import type { Store } from './store.js';
import { VersionedStore } from './versioned-store.js';

/** Raise it with any format's version, and for a new sort: an older release would drop either. */
const PROGRESS = { version: 2 };
/** Over a century of days. */
export const MAX_ITEMS = 50_000;
const MAX_KEY_LENGTH = 3000;

export type SortName =
  'records' | 'days' | 'levels' | 'lists' | 'practice' | 'games' | 'help' | 'places';

/** The format of each sort. An entry hands them in, as features own some. */
export type Formats = Readonly<Record<SortName, Format<unknown>>>;

/** A player's progress as plain JSON: each stored item, by its sort and its key. */
export interface ProgressData extends Record<SortName, Record<string, StoredItem>> {
  version: number;
}

export interface StoredItem extends Fields {
  /** In a record. */
  won?: boolean;
  /** In a day or a level that has a result. */
  best?: { won: boolean };
}

type Items = Map<string, unknown>;

/** Progress that has been checked: the items of each sort, by key. */
export type CheckedProgress = Map<SortName, Items>;

const namesOf = (formats: Formats): SortName[] => Object.keys(formats) as SortName[];

/** What is damaged, or belongs to a newer release, stays behind. */
export function progressIn(store: Store, formats: Formats): ProgressData {
  return toData(formats, (name) => new Map(new VersionedStore(store, formats[name]).entries()));
}

/** Throws a `Problem` unless all of it is progress that this release can read. */
export function checkProgress(data: unknown, formats: Formats): CheckedProgress {
  const fields = data ?? PROGRESS;
  if (!isObject(fields) || isOtherData(fields, formats)) throw new Problem('notProgress');
  if (isNewer(PROGRESS, fields)) throw new Problem('newerProgress');
  if (!canOpen(PROGRESS, fields)) throw new Problem('notProgress');
  return new Map(
    namesOf(formats).map((name) => [name, checkItems(fields[name] ?? {}, formats[name])]),
  );
}

/** The one merge. The order of `a` and `b` does not matter, and merging either again changes nothing. */
export function mergeProgress(a: unknown, b: unknown, formats: Formats): ProgressData {
  const [first, second] = [checkProgress(a, formats), checkProgress(b, formats)];
  return toData(formats, (name) => {
    const items = first.get(name)!;
    for (const [key, item] of second.get(name)!) {
      items.set(key, items.has(key) ? formats[name].merge(items.get(key), item, key) : item);
    }
    return items;
  });
}

/** The same merge, into a store. False if some of it will not outlast the page. */
export function mergeInto(store: Store, progress: CheckedProgress, formats: Formats): boolean {
  let isStored = true;
  for (const [name, items] of progress) {
    const stored = new VersionedStore(store, formats[name]);
    for (const [key, item] of items) isStored = stored.merge(key, item) && isStored;
    stored.removeSurplus();
  }
  return isStored;
}

/** Many a JSON file has a `version`. */
function isOtherData(fields: Fields, formats: Formats): boolean {
  return Object.keys(fields).length > 1 && !namesOf(formats).some((name) => name in fields);
}

/** A format passes over a result that is damaged. From outside, that must not go unsaid. */
function hasLostResult(fields: unknown, item: unknown): boolean {
  return !!(fields as StoredItem).best && !(item as StoredItem).best;
}

function checkItems(byKey: unknown, format: Format<unknown>): Items {
  // PHP writes an empty object as an empty list.
  if (Array.isArray(byKey) && !byKey.length) return new Map();
  if (!isObject(byKey)) throw new Problem('notProgress');
  const entries = Object.entries(byKey);
  if (entries.length > MAX_ITEMS) throw new Problem('progressTooLarge');
  return new Map(
    entries.map(([key, fields]) => {
      if (isNewer(format, Object(fields))) throw new Problem('newerProgress');
      const item = key.length <= MAX_KEY_LENGTH ? readItem(format, Object(fields)) : undefined;
      if (item === undefined || hasLostResult(fields, item))
        throw new Problem('damagedProgress', { key: excerpt(key) });
      return [key, item];
    }),
  );
}

/** Keys are sorted, so that equal progress is equal text. */
function toData(formats: Formats, itemsOf: (name: SortName) => Items): ProgressData {
  const sorts = namesOf(formats).map((name) => {
    const format = formats[name];
    const items = itemsOf(name);
    const entries = [...items.keys()]
      .sort()
      .map((key) => [key, writeItem(format, items.get(key))] as const);
    const surplus = new Set(format.surplus?.(entries, new Date()));
    return [name, Object.fromEntries(entries.filter(([key]) => !surplus.has(key)))];
  });
  // Going through JSON drops the fields that are absent.
  return JSON.parse(JSON.stringify({ ...PROGRESS, ...Object.fromEntries(sorts) }));
}
