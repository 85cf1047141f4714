import { firstProblems } from '../../core/texts/first-problems.js';
import { type Message, type Values, format } from '../../core/texts/format.js';
import type { MessageKey, Messages } from '../../locales/en.js';
import { Late } from '../late.js';
import { isMessage, ownMessage } from './own-texts.js';
import { LOCALE_EVENT, addEnglish, englishTexts, locales, ownLocales } from './registry.js';
import { findLanguages, parseTag } from './tags.js';

export const problemTexts = new Late(() => import('./problem-texts.js'));

addEnglish(firstProblems);

export type Say = (key: MessageKey, values?: Values) => string;

export interface Translator {
  say: Say;
  /** The language that the texts are in. */
  language: string;
}

/** Takes each text from the page's overrides, else from the tag's language, else from English. */
export function translator(
  tag: string,
  overrides: Partial<Messages> | null | undefined,
): Translator {
  const locale = parseTag(tag);
  const found = new Set(findLanguages(tag, ['en', ...locales().keys(), ...ownLocales().keys()]));
  const ownTags = [...found].filter((one) => ownLocales().has(one));
  const builtIn = locales().get(locale.language);
  const isTranslated = builtIn || ownTags.length;
  // A page in British English gets British dates.
  const ownEnglish = locale.language === 'en' ? locale.baseName : 'en';

  const fromSite = (key: MessageKey): (Message | undefined)[] =>
    ownTags.map((own) => englishTexts()[key] && ownMessage(own, key, englishText(key)));
  // A translator hears of every slip at once, and not only when its text comes up.
  if (ownLocales().size) for (const key of Object.keys(englishTexts())) fromSite(key as MessageKey);

  const say: Say = (key, values = {}) => {
    const message = [overrides?.[key], ...fromSite(key), builtIn?.[key]].find(isMessage);
    const language = message === undefined ? ownEnglish : locale.baseName;
    return format(message ?? englishText(key), { ...values, ...namedTexts(key, values) }, language);
  };
  /** A problem may name a board, or another problem, by its key. */
  const namedTexts = (key: MessageKey, values: Values): Values => {
    if (key === 'rowCount') return { board: say(values.board as MessageKey) };
    return key === 'badEntry' ? { reason: say(values.cause as MessageKey, values) } : {};
  };
  // Overrides are a translation of their own only when they go as far as the board's name.
  return { say, language: isTranslated || overrides?.boardLabel ? locale.baseName : ownEnglish };
}

let hasFailed = false;

/** The texts of problems come late. Until then there is nothing to say. */
function englishText(key: MessageKey): Message {
  const message = englishTexts()[key];
  if (message !== undefined) return message;
  if (hasFailed) return firstProblems.notLoaded;
  problemTexts
    .use(() => undefined)
    .catch(() => {
      hasFailed = true;
      dispatchEvent(new Event(LOCALE_EVENT));
    });
  return problemTexts.now ? key : '';
}
