import { JOBS } from '../../engine/jobs/jobs.js';
import { JobRunner, workerOf } from './job-runner.js';

export const runner = new JobRunner(
  JOBS,
  workerOf(() => import.meta.workerSource),
);
