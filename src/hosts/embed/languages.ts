import { LANGUAGES } from 'virtual:element-facts';
import type { Messages } from '../../entries/index.js';
import { locales } from '../../platform/language/registry.js';

/** `de` or `pt-BR`. */
const LANGUAGE_TAG = /^(?<language>[a-z]{2})(-[a-z\d]{2,8})*$/i;

type Texts = Partial<Messages> | undefined;

const requests = new Map<string, Promise<Texts>>();

/** The language of a tag, if there is a translation into it. */
export function knownLanguage(tag: string): string | undefined {
  const language = LANGUAGE_TAG.exec(tag)?.groups?.language.toLowerCase();
  return LANGUAGES.find((known) => known === language);
}

/** Resolves to the language's texts, or to undefined if its file cannot be loaded. */
export function loadLanguage(language: string): Promise<Texts> {
  if (!requests.has(language)) requests.set(language, request(language));
  return requests.get(language)!;
}

function request(language: string): Promise<Texts> {
  return new Promise((resolve) => {
    const script = document.createElement('script');
    script.src = `locales/${language}.js`;
    script.onload = script.onerror = () => resolve(locales().get(language));
    document.head.append(script);
  });
}

/** A site that hosts the embed page adds a language by putting its file in `locales`. */
export function linkOwnLanguage(element: HTMLElement, typed: string): void {
  const tag = typed.trim().replaceAll('_', '-');
  const language = LANGUAGE_TAG.exec(tag)?.groups?.language.toLowerCase();
  if (!language || knownLanguage(tag)) return;
  element.lang = tag;
  if (language === 'en') return;
  const link = {
    rel: 'peg-solitaire-locale',
    hreflang: language,
    href: `locales/${language}.json`,
  };
  document.head.append(Object.assign(document.createElement('link'), link));
}
