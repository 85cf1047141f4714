import { check } from '../../../engine/api.js';
import { checkAnswer, isTooLong } from '../../../engine/check/answer.js';
import { describeReason } from '../../../engine/check/fault.js';
import { describe } from '../../../engine/peg-error.js';
import type { Mark } from '../marks.js';
import { sampleOf } from './cells.js';

/** Marks one cell against a puzzle's canonical code. */
export function markAnswer(puzzle: string, answer = ''): Mark {
  if (!answer) return { kind: 'blank' };
  if (isTooLong(answer)) return { kind: 'unread', answer: sampleOf(answer), step: 1, reason: '' };
  const { solved, pegsLeft, moves, error } = check(puzzle, answer);
  if (!error) return { kind: solved ? 'solved' : 'unfinished', answer, moves, pegsLeft };
  // The error's message names the step too, which a mark already does.
  const fault = checkAnswer(puzzle, answer).fault!;
  // A fault comes with an example where the text could not be read.
  const isUnread = !!fault.example || fault.code === 'ambiguousAnswer';
  const reason = describeReason({ ...fault, example: undefined }, describe);
  return { kind: isUnread ? 'unread' : 'wrong', answer, step: error.step, reason };
}
