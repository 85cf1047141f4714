import { Problem, excerpt } from './problem.js';
import { clean, tidy } from './typed-text.js';

/** The longest seed, heading or other one-line setting, in characters. */
const MAX_SETTING_LENGTH = 200;

/** What a daily puzzle adds to its seed. */
const DATE_SUFFIX = / \d{4}-\d\d-\d\d$/;
/** Normalising takes quadratic time, so a text that cannot shrink to the limit is refused unread. */
const MAX_UNTIDY_LENGTH = 10 * MAX_SETTING_LENGTH;

/** Any value as text. A program can hand in an object that has none. */
export function textOf(attribute: string, value: unknown): string {
  try {
    return String(value ?? '');
  } catch {
    throw new Problem('wrongType', { name: attribute, type: 'string' }, attribute);
  }
}

/** A setting as tidy text. Empty means the default. */
export function readText(attribute: string, value: unknown): string {
  return withinLimit(attribute, tidy(rawText(attribute, value)));
}

/** Text for people to read, such as a heading. Its quotes are its own. */
export function readFreeText(attribute: string, value: unknown): string {
  return withinLimit(attribute, clean(rawText(attribute, value)));
}

/** The seed that a daily puzzle reports ends in its date, which the limit does not count. */
export function readSeed(value: unknown, isDaily: boolean): string {
  const seed = tidy(rawText('seed', value));
  withinLimit('seed', isDaily ? seed : seed.replace(DATE_SUFFIX, ''));
  return seed;
}

function rawText(attribute: string, value: unknown): string {
  return withinLimit(attribute, textOf(attribute, value).trim(), MAX_UNTIDY_LENGTH);
}

function withinLimit(attribute: string, text: string, limit = MAX_SETTING_LENGTH): string {
  if (text.length <= limit) return text;
  throw new Problem('tooLong', { name: attribute, max: MAX_SETTING_LENGTH }, attribute);
}

export function readWord(attribute: string, value: unknown): string {
  return readText(attribute, value).toLowerCase();
}

export function unknownValue(attribute: string, word: string, choices: readonly string[]): Problem {
  const values = { name: attribute, value: excerpt(word), choices: choices.join(', ') };
  return new Problem('unknownValue', values, attribute);
}

/** One of `choices`, or `undefined` for the default. */
export function readChoice<Choice extends string>(
  attribute: string,
  value: unknown,
  choices: readonly Choice[],
): Choice | undefined {
  const word = readWord(attribute, value);
  if (!word) return undefined;
  const choice = choices.find((known) => known === word);
  if (!choice) throw unknownValue(attribute, word, choices);
  return choice;
}

export function readNumber(attribute: string, word: string, min: number, max: number): number {
  const number = Number(word);
  if (/^\d+$/.test(word) && number >= min && number <= max) return number;
  throw new Problem('badNumber', { name: attribute, value: excerpt(word), min, max }, attribute);
}
