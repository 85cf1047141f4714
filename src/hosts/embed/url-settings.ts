import { ATTRIBUTES, COLOURS } from 'virtual:element-facts';
import { fetchLanguage } from '../../platform/language/fetch-language.js';
import { knownLanguage } from './languages.js';
import type { Query } from './query.js';

/** A name, or hexadecimal digits: `teal`, `#c00`, `c00`. */
const COLOUR_WORD = /^#?\w+$/;
/** A function with no other inside it: `rgb(200 0 0 / 50%)`. */
const COLOUR_FUNCTION = /^(rgba?|hsla?|hwb|(ok)?(lab|lch))\([\w\s.,%/-]*\)$/i;

/**
 * Gives an element the settings in a URL's query. Whatever the query leaves out goes back to its
 * default. Unknown names are ignored.
 */
export function applyUrlSettings(element: HTMLElement, settings: Query): void {
  const trimmed = (name: string): string => settings[name]?.trim() ?? '';
  for (const name of ATTRIBUTES[element.localName]) {
    setOrRemove(element, name, settings[name]);
  }
  for (const property of COLOURS) {
    element.style.setProperty(property, readColour(trimmed(property)));
  }
  setLanguage(element, trimmed('lang'));
}

function setOrRemove(element: HTMLElement, attribute: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value);
}

/** Empty if the text is not a plain colour. */
function readColour(text: string): string {
  // `CSS.supports` alone passes anything with a `var()` in it, and so would let a `url()` in.
  if (!COLOUR_WORD.test(text) && !COLOUR_FUNCTION.test(text)) return '';
  return [text, `#${text}`].find((colour) => CSS.supports('color', colour)) ?? '';
}

export function setLanguage(element: HTMLElement, typed: string): void {
  // WordPress writes `de_DE`.
  const tag = typed.replaceAll('_', '-');
  const language = knownLanguage(tag);
  setOrRemove(element, 'lang', language ? tag : undefined);
  if (language) fetchLanguage(language);
}
