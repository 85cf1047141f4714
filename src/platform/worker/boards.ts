import type { Jump } from '../../core/rules/board.js';
import type { Position } from '../../core/rules/position.js';
import { runToEnd } from '../../core/work.js';
import { shortestByCounting } from '../../engine/difficulty/count-wins.js';
import { BOARD_JOBS } from '../../engine/jobs/board-jobs.js';
import { JobRunner, workerOf } from './job-runner.js';

export const runner = new JobRunner(
  BOARD_JOBS,
  workerOf(() => import.meta.workerSource),
);

export function countShortest(start: Position): Jump[] | undefined {
  return runToEnd(shortestByCounting(start));
}
