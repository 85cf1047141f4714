import type { Jump } from '../../core/rules/board.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import { runToEnd } from '../../core/work.js';
import { JOBS } from '../../engine/jobs/jobs.js';
import { proveShortest } from '../../engine/prove.js';
import type { SolverPart } from '../../game/parts/parts.js';
import { JobRunner } from '../../platform/worker/job-runner.js';
import { workerOf } from '../../platform/worker/start.js';

/** The text of `entries/worker.ts` with all that it imports, supplied by the build. */
declare const WORKER_SOURCE: string;

const MAX_PEGS_FOR_A_QUICK_PAR = 10;
const QUICK_PAR_NODES = 20_000;

/** A small puzzle's par takes less time than starting the worker, and is then there from the start. */
function quickShortest(start: Position): Jump[] | undefined {
  if (countPegs(start) > MAX_PEGS_FOR_A_QUICK_PAR) return undefined;
  const { solution, proven } = runToEnd(proveShortest(start, QUICK_PAR_NODES));
  return proven ? solution : undefined;
}

export const solverPart: SolverPart = {
  runner: new JobRunner(
    JOBS,
    workerOf(() => WORKER_SOURCE),
  ),
  quickShortest,
};
