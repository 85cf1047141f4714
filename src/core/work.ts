/**
 * A computation that can be paused: it yields every few milliseconds, with what is finished so far
 * where it can tell, and returns its result.
 */
export type Work<Result, Progress = number> = Generator<Progress | undefined, Result, undefined>;

export function runToEnd<Result>(work: Work<Result, unknown>): Result {
  let state = work.next();
  while (!state.done) state = work.next();
  return state.value;
}
