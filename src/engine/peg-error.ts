/** The edge of the engine, where a `Problem` is put into English. */
import { Problem } from '../core/problem.js';
import { type Values, format } from '../core/texts/format.js';
import { type ProblemCode, problems } from '../core/texts/problems.js';

/** Bad input. `code` is for programs; `message` names the cause in English. */
export class PegError extends Error {
  override readonly name = 'PegError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function describe(code: ProblemCode, values: Values): string {
  const cause: Values =
    code === 'badEntry' ? { reason: describe(values.cause as ProblemCode, values) } : {};
  return format(problems[code], { ...values, ...cause }, 'en');
}

export function needText(name: string, value: unknown): string {
  if (typeof value !== 'string') throw new Problem('wrongType', { name, type: 'string' });
  return value;
}

export function asPegError(error: unknown): unknown {
  if (!(error instanceof Problem)) return error;
  return new PegError(error.code, describe(error.code, error.values));
}

export function withPegErrors<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw asPegError(error);
  }
}
