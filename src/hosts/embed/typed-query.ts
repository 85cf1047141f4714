// A frame's address is often typed by hand, and then passes through a site's editor.
import type { Query } from './query.js';
import { shortcodeName } from './snippets.js';

const lettersOf = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

/**
 * The settings in an address as they were meant. A colour also goes by its name in a shortcode.
 * Unknown names are left out, and of a name that is given twice the first counts.
 */
export function typedQuery(
  { search, hash }: { search: string; hash: string },
  attributes: string[],
  colours: string[],
): Query {
  const names = new Map<string, string>();
  for (const name of ['element', 'sheet', 'lang', ...attributes, ...colours])
    names.set(lettersOf(name), name);
  for (const name of colours) names.set(lettersOf(shortcodeName(name)), name);

  // The `#` of a colour ends the query, and would take all later settings with it.
  const query = search.endsWith('=') ? search + hash : search;
  const settings: Query = {};
  // An editor that escapes the address again leaves `&amp;` between the settings.
  for (const [typed, value] of new URLSearchParams(query.replace(/&(amp;)+/g, '&'))) {
    const name = names.get(lettersOf(typed));
    if (name) settings[name] ??= value;
  }
  return settings;
}
