/**
 * A computation that can be paused: it yields every few milliseconds, with the number of items
 * finished where it has such a number, and returns its result.
 */
export type Work<Result> = Generator<number | undefined, Result, undefined>;

export function runToEnd<Result>(work: Work<Result>): Result {
  let state = work.next();
  while (!state.done) state = work.next();
  return state.value;
}
