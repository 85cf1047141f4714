import { BOARD_JOBS } from '../../engine/jobs/board-jobs.js';
import { JobRunner, workerOf } from './job-runner.js';

/** Makes boards until the solver has come. */
export const runner = new JobRunner(
  BOARD_JOBS,
  workerOf(() => import.meta.workerSource),
);
