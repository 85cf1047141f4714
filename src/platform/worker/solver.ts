import type { Jump } from '../../core/rules/board.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import { runToEnd } from '../../core/work.js';
import { JOBS } from '../../engine/jobs/jobs.js';
import { proveShortest } from '../../engine/prove.js';
import { JobRunner, workerOf } from './job-runner.js';

const MAX_PEGS_FOR_A_QUICK_PAR = 10;
const QUICK_PAR_NODES = 20_000;

export const runner = new JobRunner(
  JOBS,
  workerOf(() => import.meta.workerSource),
);

/** A small puzzle's par takes less time than starting the worker, and is then there from the start. */
export function quickShortest(start: Position): Jump[] | undefined {
  if (countPegs(start) > MAX_PEGS_FOR_A_QUICK_PAR) return undefined;
  const { solution, proven } = runToEnd(proveShortest(start, QUICK_PAR_NODES));
  return proven ? solution : undefined;
}
