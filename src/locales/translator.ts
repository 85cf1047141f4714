import { type MessageKey, type Messages, english } from './en.js';
import { type Message, type Values, format } from './format.js';
import { locales } from './registry.js';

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
  const translated = locales().get(locale.language);
  const say: Say = (key, values = {}) => {
    const message = [overrides?.[key], translated?.[key]].find(isMessage);
    // A problem names a board by its key.
    const board: Values = key === 'rowCount' ? { board: say(values.board as MessageKey) } : {};
    return format(
      message ?? english[key],
      { ...values, ...board },
      message === undefined ? 'en' : locale.baseName,
    );
  };
  // Overrides are a translation of their own only when they go as far as the board's name.
  return { say, language: translated || overrides?.boardLabel ? locale.baseName : 'en' };
}

function parseTag(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag.trim().replaceAll('_', '-'));
  } catch {
    return new Intl.Locale('en');
  }
}

function isMessage(value: Message | undefined): boolean {
  return (
    typeof value === 'string' ||
    (typeof value?.other === 'string' &&
      Object.values(value).every((form) => typeof form === 'string'))
  );
}
