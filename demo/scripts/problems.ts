import { asProblem } from '../../src/core/problem.js';
import { describe } from '../../src/engine/peg-error.js';

/** Whatever was thrown, as a sentence. */
export function inEnglish(error: unknown): string {
  const { code, values } = asProblem(error);
  return describe(code, values);
}

/** Whether the fault lies in what was entered, and not in the program. */
export function isBadInput(error: unknown): boolean {
  return asProblem(error).code !== 'failed';
}
