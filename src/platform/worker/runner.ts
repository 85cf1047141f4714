import { JOBS } from '../../engine/jobs/jobs.js';
import { JobRunner } from './job-runner.js';

declare const WORKER_SOURCE: string;

const runner = new JobRunner(
  JOBS,
  () => new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }))),
);
export const runJob: typeof runner.run = (...args) => runner.run(...args);
