import type { Messages } from '../../locales/en.js';

/** Fired on the window when a language has been added. */
export const LOCALE_EVENT = 'peg-solitaire-locale';

/** Kept on the global object, so that a language's script may load before or after the widget's. */
export function locales(): Map<string, Partial<Messages>> {
  const shared = globalThis as Record<symbol, Map<string, Partial<Messages>> | undefined>;
  const key = Symbol.for('peg-solitaire.locales');
  shared[key] ??= new Map();
  return shared[key];
}

/** The loader's way to fetch a language. It gives nothing if there is none to wait for. */
export const languageSource: { load?(tag: string): Promise<unknown> | undefined } = {};

export function addLocale(language: string, messages: Messages): void {
  locales().set(language, messages);
  globalThis.dispatchEvent?.(new Event(LOCALE_EVENT));
}

/** The English texts so far. They are global too, as a host's game may come from another script. */
export function englishTexts(): Partial<Messages> {
  const shared = globalThis as Record<symbol, Partial<Messages> | undefined>;
  const key = Symbol.for('peg-solitaire.english');
  shared[key] ??= {};
  return shared[key];
}

/** Each feature brings its own. */
export function addEnglish(texts: Partial<Messages>): void {
  Object.assign(englishTexts(), texts);
}
