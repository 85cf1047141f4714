import { JOBS } from '../engine/jobs/jobs.js';
import { serveJobs } from '../platform/worker/serve.js';

/** The elements' worker. The build turns this module into `WORKER_SOURCE`. */
export function serve(): void {
  serveJobs(JOBS);
}
