import { Problem, excerpt } from '../../core/problem.js';
import { textOf } from '../../core/setting-values.js';

const MAX_ADDRESS_LENGTH = 2000;

/** Checks an attribute that holds an address. Gives `none`, a whole address, or nothing. */
export function readAddress(attribute: string, value: unknown): string {
  const text = textOf(attribute, value).trim();
  if (!text) return '';
  if (text.toLowerCase() === 'none') return 'none';
  // "example.org/daily" would otherwise be taken for a path on this site.
  const isBareHost = /^[\w-]+(\.[\w-]+)+\//.test(text) || text.startsWith('www.');
  const address = isBareHost || text.length > MAX_ADDRESS_LENGTH ? undefined : resolve(text);
  if (address && ['http:', 'https:', location.protocol].includes(address.protocol))
    return address.href;
  throw new Problem('badAddress', { value: excerpt(text) }, attribute);
}

/** For a link that is simply left out if there is none. */
export function readLinkAddress(attribute: string, value: unknown): string {
  const address = readAddress(attribute, value);
  return address === 'none' ? '' : address;
}

function resolve(text: string): URL | undefined {
  try {
    // The canvas of WordPress's editor is a blob, which has no paths but holds the site's origin.
    return new URL(text, document.baseURI.replace(/^blob:/, ''));
  } catch {
    return undefined;
  }
}
