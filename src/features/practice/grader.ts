/** Practice has a worker of its own, so that no other first board waits for its grading. */
import { practiceChallenge } from '../../engine/practice/practice.js';
import { JobRunner, workerOf } from '../../platform/worker/job-runner.js';

export const runner = new JobRunner(
  { practiceChallenge },
  workerOf(() => import.meta.workerSource),
);
