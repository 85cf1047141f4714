import { BOARD_JOBS } from '../../engine/jobs/board-jobs.js';
import { serveJobs } from '../../platform/worker/serve.js';

/** The worker that makes boards until the solver has come. The text of this part is its program. */
export function serve(): void {
  serveJobs(BOARD_JOBS);
}
