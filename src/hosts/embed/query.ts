import { COLOURS } from 'virtual:element-facts';

/** Settings as an address holds them: texts, by the names of attributes and CSS properties. */
export type Query = Record<string, string>;

/** These change how a game looks and not which it is, so they go along from one to the next. */
export const APPEARANCE = ['lang', 'look', 'labels', 'theme', ...COLOURS];
/** These make a daily's series, and tie a teaser to it. */
export const SERIES = ['board', 'seed', 'time-zone', 'since', 'specials'];

export function settingsIn(search: string): Query {
  return Object.fromEntries(new URLSearchParams(search));
}

export function pick(settings: Query, names: readonly string[]): Query {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));
}

export function omit(settings: Query, names: readonly string[]): Query {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}

/** The full address of a file of the site that `page` belongs to, with settings as its query. */
export function addressOf(
  file: string,
  settings: Query | string[][] = {},
  page = location.href,
): string {
  const url = new URL(file, page);
  url.search = queryText(settings);
  return url.href;
}

/** Colons, slashes and commas are legal in a query, and codes and jumps read better with them. */
export function queryText(settings: Query | string[][]): string {
  return `${new URLSearchParams(settings)}`.replace(/%3A|%2F|%2C/g, decodeURIComponent);
}

/** Whether a link to this page would work nowhere else. */
export function isOnThisComputer(): boolean {
  return ['', 'localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
}
