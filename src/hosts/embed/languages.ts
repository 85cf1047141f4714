import { LANGUAGES } from 'virtual:element-facts';
import { languageFiles } from '../../platform/language/registry.js';
import { findLanguages } from '../../platform/language/tags.js';

/** `de`, `pt-BR` or `zh-Hant-TW`. */
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i;

/** The site's pages keep their translations in `locales`. `addressOf` may add to a file's path. */
export function offerLanguages(addressOf = (path: string): string => path): void {
  for (const language of LANGUAGES)
    languageFiles().set(language, () => addScript(addressOf(`locales/${language}.js`)));
}

offerLanguages();

function addScript(src: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`${src} did not come.`));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}

/** The language of a tag, if there is a translation into it. */
export const knownLanguage = (tag: string): string | undefined => findLanguages(tag, LANGUAGES)[0];

/** A site that hosts the embed page adds a language by putting its file in `locales`. */
export function linkOwnLanguage(element: HTMLElement, typed: string): void {
  const tag = typed.trim().replaceAll('_', '-');
  if (!LANGUAGE_TAG.test(tag) || knownLanguage(tag)) return;
  element.lang = tag;
  if (findLanguages(tag, ['en']).length) return;
  // A folder cannot be listed, so each name that the file could have is linked.
  const [language, ...rest] = tag.split('-');
  for (let count = 0; count <= rest.length; count++) {
    const hreflang = [language.toLowerCase(), ...rest.slice(0, count)].join('-');
    const link = { rel: 'peg-solitaire-locale', hreflang, href: `locales/${hreflang}.json` };
    document.head.append(Object.assign(document.createElement('link'), link));
  }
}
