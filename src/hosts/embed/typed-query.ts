// A frame's address is often typed by hand, and then passes through a site's editor.
import { ATTRIBUTES, COLOURS } from 'virtual:element-facts';

const lettersOf = (name) => name.toLowerCase().replace(/[-_]/g, '');

/** Each setting by its letters. A colour also goes by its name in a shortcode, as `marble-color`. */
const NAMES = new Map([
  ...['element', 'sheet', 'lang', ...Object.values(ATTRIBUTES).flat(), ...COLOURS].map((name) => [
    lettersOf(name),
    name,
  ]),
  ...COLOURS.map((name) => [`${name.replace('--peg-', '')}color`, name]),
]);

/** The settings in an address as they were meant. Unknown names are left out. */
export function typedQuery({ search, hash }) {
  // The `#` of a colour ends the query, and would take all later settings with it.
  const query = search.endsWith('=') ? search + hash : search;
  const settings = new URLSearchParams();
  // An editor that escapes the address again leaves `&amp;` between the settings.
  for (const [typed, value] of new URLSearchParams(query.replace(/&(amp;)+/g, '&'))) {
    const name = NAMES.get(lettersOf(typed));
    if (name) settings.append(name, value);
  }
  return settings;
}
