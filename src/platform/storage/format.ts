import { upToDate } from './upgrades.js';

/** Stored fields, of which nothing can be assumed. */
export type Fields = Record<string, unknown>;

/**
 * How one sort of item is stored. A new field that may be absent needs no new version. Any other
 * change does, and a step in `upgrades.ts`.
 */
export interface Format<Item> {
  /** Items are kept under `peg-solitaire:SORT:KEY`. */
  sort: string;
  version: number;
  /** Gives `undefined`, or throws, if the fields are damaged. */
  read(fields: Fields): Item | undefined;
  write(item: Item): Fields;
  /** Makes one of two versions of an item. Neither their order nor a repeat may matter. */
  merge(a: Item, b: Item, key: string): Item;
  /** Where only so many items are kept, the keys of those that are too many. */
  surplus?(items: readonly (readonly [key: string, fields: Fields])[], now: Date): string[];
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Milliseconds since 1970, within what a date can be made of. */
export function isTime(value: unknown): value is number {
  return isCount(value) && value < Date.UTC(9999, 0);
}

/** Whether a later release wrote these fields. */
export function isNewer(format: { version: number }, { version }: Fields): boolean {
  return isCount(version) && version > format.version;
}

export function canOpen(format: { version: number }, { version }: Fields): boolean {
  return isCount(version) && version >= 1 && version <= format.version;
}

/** Gives `undefined` for what is damaged, or newer. */
export function readItem<Item>(format: Format<Item>, fields: Fields): Item | undefined {
  try {
    return canOpen(format, fields) ? format.read(upToDate(format.sort, fields)) : undefined;
  } catch {
    return undefined;
  }
}

export function writeItem<Item>(format: Format<Item>, item: Item): Fields {
  return { version: format.version, ...format.write(item) };
}

/**
 * The item of higher rank, where the first number that differs decides. Equal ranks go by their
 * text, so that the choice never depends on which item came first.
 */
export function higher<Item>(
  a: Item,
  b: Item,
  rankOf: (item: Item) => readonly (number | boolean)[],
  textOf: (item: Item) => string = JSON.stringify,
): Item {
  const [ofA, ofB] = [rankOf(a), rankOf(b)];
  const place = ofA.findIndex((value, i) => value !== ofB[i]);
  const isHigher = place < 0 ? textOf(a) >= textOf(b) : ofA[place] > ofB[place];
  return isHigher ? a : b;
}

/** The time to give an act, so that it comes after the last even if a clock has been put back. */
export function timeAfter(last: number | undefined, now: Date): number {
  return Math.max(now.getTime(), (last ?? 0) + 1);
}

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
