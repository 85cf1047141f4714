import { readDate } from '../../core/dates.js';
import { Problem, asProblem, excerpt } from '../../core/problem.js';
import { readPuzzle } from '../../core/reading/puzzle.js';
import { formatCode } from '../../core/rules/code.js';
import { isWon } from '../../core/rules/position.js';
import { readFreeText, readText } from '../../core/setting-values.js';
import type { Values } from '../../core/texts/format.js';
import type { ProblemCode } from '../../core/texts/problems.js';
import { clean, tidy } from '../../core/typed-text.js';
import { describe, needText } from '../peg-error.js';

const MAX_SPECIALS = 1000;

/** A comma or a space parts two entries too, where a date follows. Editors turn hyphens into dashes. */
const BETWEEN_ENTRIES = /[;\n\r\uff1b\u2028\u2029]|[,\s](?=\d{4}\p{Pd}\d\d\p{Pd}\d\d[:\s])/u;
const ENTRY = /^(?<date>[^\s:=,]*)[\s:=,]*(?<puzzle>[^\s,]*)[\s,]*(?<title>.*)$/s;

/** `2026-12-25 pyramid A title; 2027-01-01 cross`, or an array. */
export type SpecialList =
  string | readonly { date: string; puzzle: string; title?: string | null }[];

/** An editor's own puzzle for a date. */
export interface Special {
  /** A canonical code. It has yet to be shown that it can be won. */
  readonly puzzle: string;
  readonly title: string;
}

/** An entry that is left out. */
export interface BadSpecial {
  /** Its date, or else how it begins. */
  readonly entry: string;
  readonly code: ProblemCode;
  readonly values: Values;
}

export interface Specials {
  /** By date. */
  readonly specials: Readonly<Record<string, Special>>;
  readonly badSpecials: readonly BadSpecial[];
}

/** Never throws: a slip in one entry must not take the whole daily from its readers. */
export function readSpecials(value: unknown, since: string): Specials {
  const specials: Record<string, Special> = {};
  const badSpecials: BadSpecial[] = [];
  const attempt = (entry: string, read: () => void): void => {
    try {
      read();
    } catch (error) {
      const { code, values } = asProblem(error);
      badSpecials.push({ entry: excerpt(entry), code, values });
    }
  };
  attempt('specials', () => {
    for (const entry of entriesOf(value)) {
      attempt(`${entry.date}`, () => {
        const date = readDate(readText('date', entry.date));
        if (date < since) throw new Problem('specialTooEarly', { since });
        if (date in specials) throw new Problem('specialTwice');
        specials[date] = readSpecial(entry);
      });
    }
  });
  return { specials, badSpecials };
}

/** For the editor, in English. */
export function describeBadSpecial({ entry, code, values }: BadSpecial): string {
  return `The special “${entry}” is left out. ${describe(code, values)}`;
}

/** The fields of one typed entry, as they were typed. */
export function fieldsOfEntry(text: string): Record<'date' | 'puzzle' | 'title', string> {
  const { date, puzzle, title } = ENTRY.exec(clean(text))!.groups!;
  return { date, puzzle, title };
}

export function typedEntries(text: string): string[] {
  return text.split(BETWEEN_ENTRIES).filter((entry) => /[^\s,]/.test(entry));
}

function entriesOf(value: unknown): Record<string, unknown>[] {
  const list = typeof value === 'string' ? typedEntries(tidy(value)) : (value ?? []);
  if (!Array.isArray(list))
    throw new Problem('wrongType', { name: 'specials', type: 'string | array' });
  if (list.length > MAX_SPECIALS) throw new Problem('tooManySpecials', { max: MAX_SPECIALS });
  return Array.from(list, (one) => (typeof one === 'string' ? fieldsOfEntry(one) : Object(one)));
}

function readSpecial({ puzzle, title }: Record<string, unknown>): Special {
  if (!puzzle) throw new Problem('specialWithoutPuzzle');
  const start = readPuzzle(needText('puzzle', puzzle));
  if (isWon(start)) throw new Problem('startsSolved');
  return { puzzle: formatCode(start), title: readFreeText('title', title).replace(/,$/, '') };
}
