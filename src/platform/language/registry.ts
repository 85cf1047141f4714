import type { Messages } from '../../locales/en.js';
import { onPage } from '../on-page.js';

/** Fired on the window when a language has been added. */
export const LOCALE_EVENT = 'peg-solitaire-locale';

type Table = Partial<Messages>;

/** The built-in translations that have come. A language's script may load before or after the widget's. */
export const locales = (): Map<string, Table> => onPage('locales', () => new Map());

/** Those that the site has added, by their tags in lower case. */
export const ownLocales = (): Map<string, Table> => onPage('own-locales', () => new Map());

/** For each built-in translation that the loader or the page can fetch, the way to do so. */
export const languageFiles = (): Map<string, () => Promise<unknown>> =>
  onPage('language-files', () => new Map());

export function addLocale(language: string, messages: Messages): void {
  locales().set(language, messages);
  globalThis.dispatchEvent?.(new Event(LOCALE_EVENT));
}

/** Adds a language, such as `nl` or `pt-BR`. Texts that it lacks stay as they were. */
export function registerLocale(lang: string, texts: Table): void {
  ownLocales().set(lang.toLowerCase(), { ...texts });
  globalThis.dispatchEvent?.(new Event(LOCALE_EVENT));
}

/** The English texts so far. A game may come from another script than its owner. */
export const englishTexts = (): Table => onPage('english', () => ({}));

/** Each feature brings its own. */
export function addEnglish(texts: Partial<Messages>): void {
  Object.assign(englishTexts(), texts);
}
