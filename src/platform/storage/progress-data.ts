import type { Store } from './store.js';
import { type Fields, VersionedStore } from './versioned-store.js';

/** What each sort of stored item is called in progress. */
const SORTS = {
  records: 'record',
  days: 'day',
  levels: 'level',
  lists: 'list',
  games: 'game',
  help: 'help',
} as const;

/** All of a player's progress as plain JSON: each stored item, by its sort and its key. */
export type ProgressData = { version: number } & Record<
  keyof typeof SORTS,
  Record<string, StoredItem>
>;

export interface StoredItem extends Fields {
  /** In a record. */
  won?: boolean;
  /** In a day or a level that has a result. */
  best?: { won: boolean };
}

export function progressIn(store: Store): ProgressData {
  const itemsOf = (sort: string): Record<string, StoredItem> => {
    const same = (fields: Fields): Fields => fields;
    const items = new VersionedStore(store, { sort, version: 1, read: same, write: same });
    const entries = items.keys().map((key) => [key, items.get(key)]);
    return Object.fromEntries(entries.filter(([, item]) => item));
  };
  const sorts = Object.entries(SORTS).map(([name, sort]) => [name, itemsOf(sort)]);
  return { version: 1, ...Object.fromEntries(sorts) };
}
