import type { Query } from './query.js';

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
