/**
 * The text that a pupil hands in. Sent texts must be read for good, so none of this may change.
 *
 *     PEGWORK Ann Lee
 *     CODE 7K2M-9XQD-0B4T-WR5E
 *     JUMPS 01F3-8HZA-… DONE
 *
 * The number after JUMPS holds the version, the name, and each challenge's jumps and help. Only
 * letters and digits count, so wrapped and quoted lines do no harm. Each keyword has an O or a U,
 * which no code has. The first line is for people, and names a text that has been cut off.
 */
import { MAX_HOLES } from '../../core/rules/board.js';
import { DigitReader, DigitWriter } from './code/digits.js';
import { putText, takeText } from './code/packed-text.js';
import { readTypedNumber, writeTypedNumber } from './code/typed-number.js';
import { MAX_COUNT_ON_SCREEN } from './sheet-recipe.js';

export const MAX_NAME_LENGTH = 60;
const VERSION = 1;
const ROOM_FOR_VERSIONS = 8;

export interface HandIn {
  name: string;
  code: string;
  /** One for each challenge. */
  attempts: Attempt[];
}

export interface Attempt {
  /** Pairs of holes, each an index in reading order from 0. */
  line: number[][];
  aided: boolean;
}

/** `name` is empty where that part is missing too. */
export interface BrokenHandIn {
  name: string;
  fault: 'cutOff' | 'changed' | 'newer';
}

export function writeHandIn({ name, code, attempts }: HandIn): string {
  const shownName = name.replace(/(peg)(work)/gi, '$1-$2');
  return `PEGWORK ${shownName}\nCODE ${code}\nJUMPS ${writeTypedNumber(pack(name, attempts))} DONE`;
}

/** A line may be wrapped anywhere, also within this word. */
const OPENING = new RegExp(`(${[...'PEGWORK'].join('(?:=?\\r?\\n[ >]{0,20})?')})`, 'i');
const BODY = /(?:CODE((?:(?!CODE).)*?))?JUMPS([^OU]{8,})DONE/g;
/** What a web page, a workbook or a program writes for a line end or a space. */
const MARKUP = /<\/?[a-z]+(\s[^<>\n]{0,200})?\/?>|&#?\w+;|_x[\da-f]{4}_|\\[nrt]/gi;
/** More than the longest sheet's code or jumps take. */
const MAX_NUMBER_LENGTH = 10_000;
/** A chat may put the time and the sender before each line. */
const MAX_PREFIX_LENGTH = 80;

/** Every hand-in of a text, whatever stands between them. */
export function findHandIns(text: string): (HandIn | BrokenHandIn)[] {
  // The openings stand at the odd places.
  const parts = text.replace(MARKUP, '\n').split(OPENING);
  return parts.flatMap((part, i) => {
    if (i % 2) return [];
    if (!i) return bodiesIn(part);
    const name = tidyName(part.trimStart().split(/CODE|[\n\r]/, 1)[0]);
    const [first, ...others] = bodiesIn(part.toUpperCase());
    if (first) return ['fault' in first ? { ...first, name } : first, ...others];
    // "Pegwork, week 3" and "Paste your PEGWORK here"
    const isInSentence = /\p{L} $/u.test(parts[i - 2].slice(-2)) && !/^\P{Ll}/u.test(name);
    const isJustAWord = /\p{Ll}/u.test(parts[i - 1]) || isInSentence;
    return isJustAWord && !/\bCODE \w{4}-/i.test(part) ? [] : { name, fault: 'cutOff' as const };
  });
}

export function tidyName(typed: string): string {
  return typed
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_NAME_LENGTH);
}

function bodiesIn(text: string): (HandIn | BrokenHandIn)[] {
  const bare = text.replace(/[^\p{L}\p{N}]/gu, '');
  return [...bare.matchAll(BODY)].map(([, afterCode, jumps]) => unpack(afterCode, jumps));
}

/** A code checks itself, so it shows where it ends, whatever has been put after it. */
function codeAtStartOf(text: string): string | undefined {
  const groups = text.slice(0, MAX_NUMBER_LENGTH).split(/[OU]/, 1)[0].match(/.{4}/g) ?? [];
  for (; groups.length && text.length - 4 * groups.length <= MAX_PREFIX_LENGTH; groups.pop()) {
    if (readTypedNumber(groups.join('')) !== undefined) return groups.join('-');
  }
  return undefined;
}

function pack(name: string, attempts: Attempt[]): bigint {
  const digits = new DigitWriter();
  digits.put(VERSION, ROOM_FOR_VERSIONS);
  putText(digits, name);
  digits.putCount(attempts.length);
  for (const { line, aided } of attempts) {
    digits.put(aided ? 1 : 0, 2);
    digits.putCount(line.length);
    for (const hole of line.flat()) digits.put(hole, MAX_HOLES);
  }
  // Without this, a number that has lost its start would still be one.
  digits.put(1, 2);
  return digits.number;
}

function unpack(afterCode: string | undefined, jumps: string): HandIn | BrokenHandIn {
  const broken = (fault: BrokenHandIn['fault']): BrokenHandIn => ({ name: '', fault });
  if (!afterCode) return broken('cutOff');
  const code = codeAtStartOf(afterCode);
  const number = jumps.length <= MAX_NUMBER_LENGTH ? readTypedNumber(jumps) : undefined;
  if (!code || number === undefined) return broken('changed');
  const digits = new DigitReader(number);
  if (digits.take(ROOM_FOR_VERSIONS) > VERSION) return broken('newer');
  try {
    const name = takeText(digits);
    const length = digits.takeCount(1, MAX_COUNT_ON_SCREEN);
    const attempts = Array.from({ length }, () => takeAttempt(digits));
    if (pack(name, attempts) !== number) return broken('changed');
    return { name: tidyName(name), code, attempts };
  } catch {
    return broken('changed');
  }
}

function takeAttempt(digits: DigitReader): Attempt {
  const aided = digits.take(2) === 1;
  const length = digits.takeCount(0, MAX_HOLES);
  return {
    aided,
    line: Array.from({ length }, () => [digits.take(MAX_HOLES), digits.take(MAX_HOLES)]),
  };
}
