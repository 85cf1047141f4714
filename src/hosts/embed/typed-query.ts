// A frame's address is often typed by hand, and then passes through a site's editor.
import { ATTRIBUTES, COLOURS } from 'virtual:element-facts';
import type { Query } from './query.js';
import { shortcodeName } from './snippets.js';

const SETTINGS = ['element', 'sheet', 'lang', ...Object.values(ATTRIBUTES).flat(), ...COLOURS];

const lettersOf = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

/** The setting that a typed name means, if any. A colour also goes by its name in a shortcode. */
export function settingNamed(typed: string): string | undefined {
  const isMeant = (name: string): boolean => lettersOf(name) === lettersOf(typed);
  return SETTINGS.find(isMeant) ?? COLOURS.find((colour) => isMeant(shortcodeName(colour)));
}

/**
 * The settings in an address as they were meant. An unknown name stays as it was typed, and of a
 * name that is given twice the first counts.
 */
export function typedQuery({ search, hash }: { search: string; hash: string }): Query {
  // The `#` of a colour ends the query, and would take all later settings with it.
  const query = search.endsWith('=') ? search + hash : search;
  const settings = new Map<string, string>();
  // An editor that escapes the address again leaves `&amp;` between the settings.
  for (const [typed, value] of new URLSearchParams(query.replace(/&(amp;)+/g, '&'))) {
    const name = settingNamed(typed) ?? typed;
    if (!settings.has(name)) settings.set(name, value);
  }
  return Object.fromEntries(settings);
}
