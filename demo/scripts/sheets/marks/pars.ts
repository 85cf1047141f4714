import type { Pars } from '../../../../src/features/marking/export.js';
import { runJob } from '../../jobs/run.js';

/** By puzzle. Undefined where the search ended without a proof. */
const searched = new Map<string, number | undefined>();

/** What is known so far. */
export function parsOf(puzzles: string[]): Pars {
  return puzzles.map((puzzle) => searched.get(puzzle));
}

/** Resolves to whether there is anything new to show. A search that fails only leaves no par. */
export async function findPars(puzzles: string[], signal: AbortSignal): Promise<boolean> {
  const searches = puzzles
    .filter((puzzle) => !searched.has(puzzle))
    .map(async (puzzle) => searched.set(puzzle, await runJob('shortest', [puzzle], { signal })));
  return (await Promise.allSettled(searches)).some(({ status }) => status === 'fulfilled');
}
