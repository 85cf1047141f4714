import { textOf } from '../../core/setting-values.js';
import { Problem, excerpt } from '../../core/problem.js';
import { copyText } from './clipboard.js';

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

function resolve(text: string): URL | undefined {
  try {
    return new URL(text, document.baseURI);
  } catch {
    return undefined;
  }
}

/** Offers a text through the system's share sheet, or else the clipboard. */
export async function shareText(text: string): Promise<'offered' | 'copied' | 'blocked'> {
  try {
    if (navigator.share) {
      await navigator.share({ text });
      return 'offered';
    }
  } catch (error) {
    // The player has closed the sheet, or pressed Share again while it is open.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'offered';
  }
  return (await copyText(text)) ? 'copied' : 'blocked';
}
