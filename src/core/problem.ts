import type { Values } from './texts/format.js';
import type { ProblemCode } from './texts/problems.js';

/** Bad input, kept as data so that it can be put into words in any language. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    readonly values: Values = {},
    /** The attribute at fault, where the input was a setting. */
    readonly attribute: string | null = null,
  ) {
    super(code);
  }
}

const EXCERPT_LENGTH = 40;

/** As much of a user's text as a message should repeat. */
export function excerpt(text: string): string {
  if (text.length <= EXCERPT_LENGTH) return text;
  const halfOfACharacter = /[\ud800-\udbff]$/;
  return `${text.slice(0, EXCERPT_LENGTH).replace(halfOfACharacter, '')}…`;
}

/** Anything that was thrown, as a problem that can be shown. */
export function asProblem(error: unknown): Problem {
  return error instanceof Problem ? error : new Problem('failed', { reason: `${error}` });
}

/** A problem with one entry of `puzzles`, named by its place. */
export function badEntry(index: number, { code, values }: Problem): Problem {
  return new Problem('badEntry', { ...values, cause: code, entry: index + 1 }, 'puzzles');
}
