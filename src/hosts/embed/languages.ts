import { LANGUAGES } from 'virtual:element-facts';
import { locales } from '../../platform/language/registry.js';

/** `de` or `pt-BR`. */
const LANGUAGE_TAG = /^(?<language>[a-z]{2})(-[a-z\d]{2,8})*$/i;

const requests = new Map();

/** The language of a tag, if there is a translation into it. */
export function knownLanguage(tag) {
  const language = LANGUAGE_TAG.exec(tag)?.groups.language.toLowerCase();
  return LANGUAGES.includes(language) ? language : undefined;
}

/** Resolves to the language's texts, or to undefined if its file cannot be loaded. */
export function loadLanguage(language) {
  if (!requests.has(language)) requests.set(language, request(language));
  return requests.get(language);
}

function request(language) {
  return new Promise((resolve) => {
    const script = document.createElement('script');
    script.src = `locales/${language}.js`;
    script.onload = script.onerror = () => resolve(locales().get(language));
    document.head.append(script);
  });
}
