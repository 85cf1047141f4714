// The verdict on a sheet: whether it can be made.
import type { Query } from '../../../../src/hosts/embed/query.js';
import { sheetRecipeOf } from '../../jobs/jobs.js';
import { runJob } from '../../jobs/run.js';
import { type Answer, CHECKING, solvable } from './answer.js';

export async function* judgeSheet(
  settings: Query,
  signal: AbortSignal,
): AsyncGenerator<Answer, void> {
  // Bad settings throw here, so that there is never anything to copy for them.
  sheetRecipeOf(settings);
  yield CHECKING;
  const size = await runJob('sheetSize', [settings], { signal });
  yield solvable(size === 1 ? 'One challenge.' : `${size} challenges, each with a solution.`);
}
