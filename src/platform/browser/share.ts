import { Problem, excerpt } from '../../core/problem.js';
import { textOf } from '../../core/setting-values.js';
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

/** `closed` is a share sheet that was closed, or that had nowhere to send the text. */
export type ShareOutcome = 'shared' | 'copied' | 'closed' | 'busy' | 'blocked';

/** On a phone the share sheet comes first, and on a desktop the clipboard. */
export async function shareText(text: string): Promise<ShareOutcome> {
  const isPhone = matchMedia('(pointer: coarse)').matches;
  const [first, second] = isPhone ? [toShareSheet, toClipboard] : [toClipboard, toShareSheet];
  const outcome = await first(text);
  return outcome === 'blocked' ? second(text) : outcome;
}

async function toClipboard(text: string): Promise<ShareOutcome> {
  return (await copyText(text)) ? 'copied' : 'blocked';
}

async function toShareSheet(text: string): Promise<ShareOutcome> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    const { name } = error as Error;
    if (name === 'InvalidStateError') return 'busy';
    return name === 'AbortError' ? 'closed' : 'blocked';
  }
}
