import { Problem } from '../../core/problem.js';
import type { JOBS, JobName, JobResult } from '../../engine/jobs/jobs.js';
import { type Order, type Report, scheduler } from '../../engine/jobs/scheduler.js';

/** The text of `worker.ts` with all that it imports, supplied by the build. */
declare const WORKER_SOURCE: string;

const MAIN_THREAD_SLICE_MS = 10;
const IDLE_MS = 4000;

interface Options {
  signal: AbortSignal;
  /** The job is too small to be worth starting a worker for. */
  light?: boolean;
  onProgress?: (done: number) => void;
}

const listeners = new Map<number, (report: Report) => void>();
const deliver = (report: Report): void => listeners.get(report.id)?.(report);
const orderOnMainThread = scheduler(MAIN_THREAD_SLICE_MS, deliver);

/** The orders that the worker has not finished, kept in case it turns out to be refused. */
const inWorker = new Map<number, Order>();
let worker: Worker | undefined;
let workerUrl = '';
let isWorkerRefused = false;
let idleTimer: ReturnType<typeof setTimeout> | undefined;
let lastId = 0;

/** Runs a job in the worker that all widgets share, or else in slices on the main thread. */
export function runJob<Name extends JobName>(
  name: Name,
  args: Parameters<(typeof JOBS)[Name]>,
  { signal, light, onProgress }: Options,
): Promise<JobResult<Name>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const id = ++lastId;
    const end = (): void => {
      listeners.delete(id);
      signal.removeEventListener('abort', cancel);
      const wasInWorker = inWorker.delete(id);
      if (wasInWorker && !inWorker.size) idleTimer = setTimeout(releaseWorker, IDLE_MS);
    };
    const cancel = (): void => {
      worker?.postMessage({ id });
      orderOnMainThread({ id });
      end();
      reject(signal.reason);
    };
    signal.addEventListener('abort', cancel);
    listeners.set(id, ({ progress, result, problem }) => {
      if (progress !== undefined) {
        onProgress?.(progress);
        return;
      }
      end();
      if (problem) reject(new Problem(problem.code, problem.values, problem.attribute));
      else resolve(result as JobResult<Name>);
    });
    const order = { id, name, args };
    if (light || isWorkerRefused) orderOnMainThread(order);
    else orderInWorker(order);
  });
}

function orderInWorker(order: Order): void {
  clearTimeout(idleTimer);
  inWorker.set(order.id, order);
  // A page's policy refuses a worker by throwing in some browsers, and by an event in others.
  try {
    worker ??= startWorker();
    worker.postMessage(order);
  } catch {
    fallBackToMainThread();
  }
}

function startWorker(): Worker {
  workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
  const started = new Worker(workerUrl);
  started.onmessage = ({ data }: MessageEvent<Report>) => deliver(data);
  started.onerror = (event) => {
    event.preventDefault();
    fallBackToMainThread();
  };
  return started;
}

function fallBackToMainThread(): void {
  isWorkerRefused = true;
  releaseWorker();
  const orders = [...inWorker.values()];
  inWorker.clear();
  orders.forEach(orderOnMainThread);
}

function releaseWorker(): void {
  worker?.terminate();
  worker = undefined;
  URL.revokeObjectURL(workerUrl);
}
