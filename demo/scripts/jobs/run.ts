import { JobRunner } from '../../../src/platform/worker/job-runner.js';
import { ofThisBuild } from '../app/this-build.js';
import { DEMO_JOBS } from './jobs.js';

const runner = new JobRunner(DEMO_JOBS, () => new Worker(ofThisBuild('scripts/worker.js')));

/** Runs a job in the page's one worker, so that a long search never holds up the page. */
export const runJob: typeof runner.run = (...args) => runner.run(...args);
