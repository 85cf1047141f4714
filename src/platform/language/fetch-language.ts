import { onPage } from '../on-page.js';
import { languageFiles, locales, registerLocale } from './registry.js';
import { findLanguages } from './tags.js';

/** After this, English is better than nothing. An element changes over if the language comes. */
const PATIENCE_MS = 3000;

/** By language or address. A request that is no longer waited for is `undefined`. */
const requests = (): Map<string, Promise<unknown> | undefined> =>
  onPage('language-requests', () => new Map());

/**
 * Fetches the texts for a tag: ours, and those that the page links, as
 * `<link rel="peg-solitaire-locale" hreflang="nl" href="nl.json">`.
 * Gives nothing if there are none to wait for. It never rejects.
 */
export function fetchLanguage(tag: string): Promise<unknown> | undefined {
  const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel=peg-solitaire-locale]')];
  const linked = links.map(({ hreflang }) => hreflang).filter(Boolean);
  const found = findLanguages(tag, ['en', ...languageFiles().keys(), ...linked]);
  const arrivals = [
    ...[...languageFiles()]
      .filter(([language]) => found.includes(language) && !locales().has(language))
      .map(([language, fetchFile]) => request(language, fetchFile)),
    ...links
      .filter(({ hreflang }) => found.includes(hreflang))
      .map((link) => request(link.href, () => fetchLinked(link))),
  ];
  return arrivals.some(Boolean) ? Promise.all(arrivals) : undefined;
}

function request(key: string, fetchFile: () => Promise<unknown>): Promise<unknown> | undefined {
  if (!requests().has(key)) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const arrival = Promise.race([fetchFile(), patience]).then(
      () => requests().set(key, undefined),
      (error) => {
        console.warn(`<peg-solitaire>: ${key} could not be read. ${error.message}`);
        requests().delete(key);
      },
    );
    requests().set(key, arrival);
  }
  return requests().get(key);
}

async function fetchLinked({ href, hreflang }: HTMLLinkElement): Promise<void> {
  const response = await fetch(href);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  registerLocale(hreflang, await response.json());
}
