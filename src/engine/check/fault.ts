/** What is wrong with a typed answer. It stands apart, so that a view needs none of the reader. */
import type { Values } from '../../core/texts/format.js';
import type { ProblemCode } from '../../core/texts/problems.js';

export interface Fault {
  /** The first bad jump, counted from 1. */
  step: number;
  code: ProblemCode;
  values: Values;
  /** What was written there. */
  quote: string;
  /** The holes that it names, by their names on the board. */
  from?: string;
  to?: string;
  /** A jump on this board, where the fault is that the text cannot be read. */
  example?: string;
  /** Whether the board's own numbers were not the ones read. */
  isFromZero?: boolean;
  /** Whether what was written may not be meant as a jump at all. */
  mayBeRemark?: boolean;
}

/** Says why a jump is bad, in whatever language `say` speaks. */
export function describeReason(
  { code, values, example, isFromZero, mayBeRemark }: Fault,
  say: (code: ProblemCode, values: Values) => string,
): string {
  const sentences = [say(code, values)];
  if (isFromZero) sentences.push(say('countedFromZero', {}));
  if (mayBeRemark) sentences.push(say('mayBeRemark', {}));
  else if (example) sentences.push(say('writeLike', { example }));
  return sentences.join(' ');
}
