import { onPage } from '../on-page.js';
import { registerLocale } from './registry.js';

/** After this, English is better than nothing. The element changes over if the language comes. */
const PATIENCE_MS = 3000;

/** By address. A request that has ended is `undefined`. */
const requests = (): Map<string, Promise<unknown> | undefined> =>
  onPage('linked-languages', () => new Map());

/**
 * Fetches what the page links for a language, as
 * `<link rel="peg-solitaire-locale" hreflang="nl" href="nl.json">`. Gives nothing if there is none to wait for.
 */
export function fetchLinkedLanguage(tag: string): Promise<unknown> | undefined {
  const languageOf = (one: string): string => one.toLowerCase().split(/[-_]/)[0];
  const links = document.querySelectorAll<HTMLLinkElement>('link[rel=peg-solitaire-locale]');
  const arrivals = [...links]
    .filter(({ hreflang }) => languageOf(hreflang) === languageOf(tag || 'en'))
    .flatMap((link) => request(link) ?? []);
  return arrivals.length ? Promise.all(arrivals) : undefined;
}

function request({ href, hreflang }: HTMLLinkElement): Promise<unknown> | undefined {
  if (!requests().has(href)) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const arrival = Promise.race([register(hreflang, href), patience]);
    requests().set(
      href,
      arrival.then(() => requests().set(href, undefined)),
    );
  }
  return requests().get(href);
}

async function register(tag: string, address: string): Promise<void> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    registerLocale(tag, await response.json());
  } catch (error) {
    console.warn(`<peg-solitaire>: ${address} could not be read. ${(error as Error).message}`);
  }
}
