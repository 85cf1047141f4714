import { check } from '../../engine/api.js';
import { checkAnswer, isTooLong } from '../../engine/check/answer.js';
import { describeReason } from '../../engine/check/fault.js';
import { describe } from '../../engine/peg-error.js';
import { kindOf, sampleOf } from './cells.js';

/** `step` is the first bad jump, counted from 1. */
export type Mark =
  | { kind: 'blank' }
  | { kind: 'solved' | 'unfinished'; answer: string; moves: number; pegsLeft: number }
  | { kind: 'wrong'; answer: string; step: number; reason: string }
  | { kind: 'unread'; answer: string; step: number };

/** Marks one cell against a puzzle's canonical code. */
export function markAnswer(puzzle: string, answer = ''): Mark {
  if (!answer) return { kind: 'blank' };
  if (isTooLong(answer)) return { kind: 'unread', answer: sampleOf(answer), step: 1 };
  const { solved, pegsLeft, moves, error } = check(puzzle, answer);
  if (!error) return { kind: solved ? 'solved' : 'unfinished', answer, moves, pegsLeft };
  const { step, code } = error;
  const hasJump = moves > 0 || (kindOf(answer) === 'answer' && code !== 'noJumps');
  if (!hasJump) return { kind: 'unread', answer, step };
  // The error's message names the step too, which a mark already does.
  const reason = describeReason(checkAnswer(puzzle, answer).fault!, describe);
  return { kind: 'wrong', answer, step, reason };
}
