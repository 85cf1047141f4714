import type { Verdict } from '../../../../src/core/rules/position.js';
import type { Difficulty } from '../../../../src/engine/difficulty/grading.js';
import type { Query } from '../../../../src/hosts/embed/query.js';
import { inEnglish, isBadInput } from '../../problems.js';

/** What the verdict's box says. */
export interface Answer {
  verdict: Verdict | 'checking' | 'invalid';
  title: string;
  detail?: string;
  level?: Difficulty;
  /** What to know before copying something that works. */
  caution?: string;
}

/** Gives what is known of the thing that the settings make, each answer fuller than the last. */
export type Judge = (settings: Query, signal: AbortSignal) => AsyncGenerator<Answer, void>;

export const CHECKING: Answer = { verdict: 'checking', title: 'Checking…' };
export const SOLVABLE = 'Can be solved';

export function solvable(detail: string, title = SOLVABLE): Answer {
  return { verdict: 'winnable', title, detail };
}

/** `thing` is what the settings should have made: a puzzle, a daily, a course or a sheet. */
export function invalid(thing: string, detail: string): Answer {
  return { verdict: 'invalid', title: `Not a ${thing} yet`, detail };
}

export function failure(thing: string, error: unknown): Answer {
  const detail = inEnglish(error);
  return isBadInput(error)
    ? invalid(thing, detail)
    : { verdict: 'unknown', title: 'Not checked', detail };
}

/** What the owner must be told next to the Copy button, if anything. */
export function warningFor({ verdict, title, detail, caution = '' }: Answer): string {
  return verdict === 'lost' || verdict === 'unknown' ? `${title}. ${detail}` : caution;
}
