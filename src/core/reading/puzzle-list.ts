import { Problem, badEntry } from '../problem.js';
import { plainPuzzle } from '../rules/classics.js';
import { formatCode } from '../rules/code.js';
import { isWon } from '../rules/position.js';
import { readFreeText, textOf } from '../setting-values.js';
import { readPuzzle } from './puzzle.js';

export const MAX_LISTED_PUZZLES = 200;
const MAX_TEXT_LENGTH = 1000;
const BETWEEN_ENTRIES = /[;\n\r\uff1b\u2028\u2029]/;

/** Codes or classics, parted by semicolons or line ends; or an array of them. */
export type PuzzleList =
  string | readonly (string | { puzzle: string; title?: string | null; text?: string | null })[];

export interface ListedPuzzle {
  /** A canonical code. */
  readonly puzzle: string;
  readonly title: string;
  readonly text: string;
}

/** Reads `puzzles`. An empty list means the default. A bad entry is named by its place. */
export function readPuzzleList(value: unknown): ListedPuzzle[] {
  if (value && typeof value === 'object' && !Array.isArray(value)) {
    throw new Problem('wrongType', { name: 'puzzles', type: 'string | array' }, 'puzzles');
  }
  const entries = Array.isArray(value)
    ? Array.from(value)
    : textOf('puzzles', value)
        .split(BETWEEN_ENTRIES)
        .filter((entry) => entry.trim());
  if (entries.length > MAX_LISTED_PUZZLES) {
    throw new Problem('tooManyPuzzles', { max: MAX_LISTED_PUZZLES }, 'puzzles');
  }
  return entries.map((entry, index) => {
    try {
      return readEntry(typeof entry === 'string' ? { puzzle: entry } : Object(entry));
    } catch (error) {
      throw error instanceof Problem ? badEntry(index, error) : error;
    }
  });
}

function readEntry({ puzzle, title, text }: Record<string, unknown>): ListedPuzzle {
  if (typeof puzzle !== 'string')
    throw new Problem('wrongType', { name: 'puzzle', type: 'string' });
  const words = puzzle
    .toLowerCase()
    .split(/[,\s]+/)
    .filter(Boolean);
  if (words.length > 1 && words.every(plainPuzzle)) throw new Problem('needsSemicolons');
  const start = readPuzzle(puzzle);
  if (isWon(start)) throw new Problem('startsSolved');
  const lesson = textOf('text', text).trim();
  if (lesson.length > MAX_TEXT_LENGTH) {
    throw new Problem('tooLong', { name: 'text', max: MAX_TEXT_LENGTH });
  }
  return { puzzle: formatCode(start), title: readFreeText('title', title), text: lesson };
}
