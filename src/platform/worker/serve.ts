import { type JobRequest, type Jobs, scheduler } from '../../engine/jobs/scheduler.js';

/** How long a cancellation may have to wait. */
const SLICE_MS = 40;

/** A worker's whole program: it runs the jobs that a `JobRunner` on the page asks for. */
export function serveJobs(jobs: Jobs): void {
  const take = scheduler(jobs, SLICE_MS, (report) => postMessage(report));
  onmessage = ({ data }: MessageEvent<JobRequest>) => take(data);
}
