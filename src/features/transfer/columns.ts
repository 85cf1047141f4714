/**
 * Progress as columns, which pack far smaller than its items do: a year of days has the same few
 * fields over and over. Links that were made with this must open for good.
 *
 *     { version, SORT: { keys, fields: { NAME: [values, picks] } } }
 *
 * A key that is a number is the key before it, with the date at its end so many days later. NAME
 * is a field's, or `outer.inner` for one inside another. `values` lists each of its values once.
 * `picks` has a character for each item: `0` if it lacks the field, `1` for the first value, and so on.
 */
import { addDays, daysBetween, isDate } from '../../core/dates.js';
import { Problem } from '../../core/problem.js';
import { type Fields, isObject } from '../../platform/storage/format.js';
import { MAX_ITEMS, type ProgressData } from '../../platform/storage/progress-data.js';

interface Columns {
  keys: (string | number)[];
  fields: Record<string, Column>;
}
type Column = [values: unknown[], picks: string];

const NO_VALUE = '0'.charCodeAt(0);

const DATE_LENGTH = '2027-03-14'.length;
const dateOf = (key: string): string => key.slice(-DATE_LENGTH);
const stemOf = (key: string): string => key.slice(0, -DATE_LENGTH);

export function toColumns({ version, ...sorts }: ProgressData): Fields {
  const filled = Object.entries(sorts).filter(([, items]) => Object.keys(items).length);
  return {
    version,
    ...Object.fromEntries(filled.map(([name, items]) => [name, columnsOf(items)])),
  };
}

/** Throws for what is not of this form. What it gives is still unchecked. */
export function fromColumns({ version, ...sorts }: Fields, maxSize: number): Fields {
  let room = maxSize;
  const spend = (size: number): void => {
    room -= size;
    if (!(room >= 0)) throw new Problem('progressTooLarge');
  };
  const entries = Object.entries(sorts).map(([name, columns]) => [
    name,
    itemsOf(columns as Columns, spend),
  ]);
  return { version, ...Object.fromEntries(entries) };
}

function columnsOf(items: Record<string, Fields>): Columns {
  const rows = Object.values(items).map(flatten);
  const names = new Set(rows.flatMap((row) => [...row.keys()]));
  const valuesOf = (name: string): unknown[] => rows.map((row) => row.get(name));
  return {
    keys: Object.keys(items).map((key, i, keys) => shortKey(key, keys[i - 1] ?? '')),
    fields: Object.fromEntries([...names].map((name) => [name, columnOf(valuesOf(name))])),
  };
}

function columnOf(values: unknown[]): Column {
  const texts = values.map((value): string | undefined => JSON.stringify(value));
  const distinct = [...new Set([undefined, ...texts])];
  const places = new Map(distinct.map((text, place) => [text, place]));
  return [
    distinct.slice(1).map((text) => JSON.parse(text!)),
    texts.map((text) => String.fromCodePoint(NO_VALUE + places.get(text)!)).join(''),
  ];
}

function shortKey(key: string, before: string): string | number {
  const isLaterDay = stemOf(key) === stemOf(before) && [key, before].map(dateOf).every(isDate);
  return isLaterDay ? daysBetween(dateOf(before), dateOf(key)) : key;
}

function flatten(item: Fields): Map<string, unknown> {
  const row = new Map<string, unknown>();
  for (const [name, value] of Object.entries(item)) {
    if (!isObject(value)) row.set(name, value);
    else for (const [inner, one] of Object.entries(value)) row.set(`${name}.${inner}`, one);
  }
  return row;
}

/** `spend` is told the size of all that is made, before it is. */
function itemsOf({ keys, fields }: Columns, spend: (size: number) => void): Fields {
  if (keys.length > MAX_ITEMS) throw new Problem('progressTooLarge');
  // With no prototype, a field that is named `__proto__` is just a field.
  const blank = (): Fields => Object.create(null);
  const items = keys.map(blank);
  for (const [name, [values, picks]] of Object.entries(fields)) {
    const [outer, inner] = name.split('.');
    const sizes = values.map((value) => name.length + JSON.stringify(value).length);
    [...picks].forEach((pick, i) => {
      const place = pick.codePointAt(0)! - NO_VALUE - 1;
      if (place < 0) return;
      spend(sizes[place]);
      if (inner) items[i][outer] ??= blank();
      const holder = inner ? (items[i][outer] as Fields) : items[i];
      holder[inner ?? outer] = values[place];
    });
  }
  let before = '';
  const wholeKey = (key: string | number): string => {
    before = typeof key === 'number' ? stemOf(before) + addDays(dateOf(before), key) : key;
    spend(before.length);
    return before;
  };
  return Object.fromEntries(keys.map((key, i) => [wholeKey(key), items[i]]));
}
