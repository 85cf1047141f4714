import { english } from '../../.build/src/locales/en.js';
import { locales } from '../../.build/src/platform/language/registry.js';

const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const wordsIn = (text) =>
  text
    .replace(/\{\w+\}/g, ' ')
    .toLowerCase()
    .match(/\p{L}{3,}/gu) ?? [];

/** Attributes and their values are code, and stay English in a message that lists or quotes them. */
const CODE = /[“„«] ?[\w-]+ ?[”“»]|: [\w…-]+(, [\w…-]+)+|^[a-z-]+ /gu;
const QUOTED_WORD = /[“„«]\s?[\w-]+\s?[”“»]/gu;

const vocabulary = (table) =>
  new Set(
    Object.values(table)
      .flatMap(formsOf)
      .flatMap((text) => wordsIn(text.replace(QUOTED_WORD, ' '))),
  );

/** The words of a text that English uses and a language's translation does not. */
export async function englishIn(texts, language) {
  await import(`../../.build/src/locales/${language}.js`);
  const translated = vocabulary(locales().get(language));
  const englishWords = vocabulary(english);
  const words = texts.flatMap((text) => wordsIn(text.replaceAll('\u00a0', ' ').replace(CODE, ' ')));
  return [...new Set(words)].filter((word) => englishWords.has(word) && !translated.has(word));
}

/** Runs in the page: all that is shown or spoken under a node, shadow roots included. */
export function textsUnder(root) {
  const texts = [];
  const visit = (node) => {
    if (['style', 'script'].includes(node.localName)) return;
    if (node.nodeType === Node.TEXT_NODE) texts.push(node.data.trim());
    for (const name of ['aria-label', 'placeholder', 'label', 'title']) {
      texts.push(node.getAttribute?.(name) ?? '');
    }
    [...(node.shadowRoot ?? node).childNodes].forEach(visit);
  };
  visit(root);
  return texts.filter(Boolean);
}
