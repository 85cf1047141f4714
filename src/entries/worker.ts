import { type Order, scheduler } from '../engine/jobs/scheduler.js';

/** How long a cancellation may have to wait. */
const SLICE_MS = 40;

/** The worker's whole program. The build turns this module into `WORKER_SOURCE`. */
export function serve(): void {
  const takeOrder = scheduler(SLICE_MS, (report) => postMessage(report));
  onmessage = ({ data }: MessageEvent<Order>) => takeOrder(data);
}
