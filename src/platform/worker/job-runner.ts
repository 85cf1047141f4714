import { Problem } from '../../core/problem.js';
import type { Work } from '../../core/work.js';
import {
  type JobReport,
  type JobRequest,
  type Jobs,
  scheduler,
} from '../../engine/jobs/scheduler.js';

const MAIN_THREAD_SLICE_MS = 10;
const IDLE_MS = 4000;

export interface JobOptions<Progress = number> {
  signal: AbortSignal;
  /** The job is too small to be worth starting a worker for. */
  light?: boolean;
  onProgress?: (done: Progress) => void;
}

export type JobResult<Job extends Jobs[string]> =
  ReturnType<Job> extends Work<infer Result, unknown> ? Result : never;

type JobProgress<Job extends Jobs[string]> =
  ReturnType<Job> extends Generator<infer Progress> ? NonNullable<Progress> : never;

/** A way to start a worker from its program's text. */
export function workerOf(source: () => string): () => Worker {
  let address: string | undefined;
  return () => {
    address ??= URL.createObjectURL(new Blob([source()], { type: 'text/javascript' }));
    return new Worker(address);
  };
}

/**
 * Runs jobs in a worker, which starts on first need and ends when idle. Where there is none, or
 * the page refuses it, they run in slices on the main thread.
 */
export class JobRunner<Available extends Jobs> {
  readonly #jobs: Available;
  readonly #listeners = new Map<number, (report: JobReport) => void>();
  readonly #onMainThread: (request: JobRequest) => void;
  /** The requests that the worker has not finished, kept in case it turns out to be refused. */
  readonly #inWorker = new Map<number, JobRequest>();
  #startWorker: (() => Worker) | undefined;
  #worker: Worker | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  #lastId = 0;

  /** The worker's program must serve the same jobs. */
  constructor(jobs: Available, startWorker?: () => Worker) {
    this.#jobs = jobs;
    this.#onMainThread = scheduler(jobs, MAIN_THREAD_SLICE_MS, (report) => this.#deliver(report));
    this.#startWorker = startWorker;
  }

  /** Called on the worker's copy of this runner. */
  serve(): void {
    serveJobs(this.#jobs);
  }

  /** Rejects with a `Problem` if the job throws, and with the signal's reason if that aborts. */
  run<Name extends keyof Available & string>(
    name: Name,
    args: Parameters<Available[Name]>,
    { signal, light, onProgress }: JobOptions<JobProgress<Available[Name]>>,
  ): Promise<JobResult<Available[Name]>> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const id = ++this.#lastId;
      const cancel = (): void => {
        this.#worker?.postMessage({ id });
        this.#onMainThread({ id });
        this.#forget(id);
        reject(signal.reason);
      };
      signal.addEventListener('abort', cancel);
      this.#listeners.set(id, ({ progress, result, problem }) => {
        if (progress !== undefined) return onProgress?.(progress as JobProgress<Available[Name]>);
        signal.removeEventListener('abort', cancel);
        this.#forget(id);
        if (problem) reject(new Problem(problem.code, problem.values, problem.attribute));
        else resolve(result as JobResult<Available[Name]>);
      });

      const request = { id, name, args };
      if (light || !this.#startWorker) this.#onMainThread(request);
      else this.#sendToWorker(request, this.#startWorker);
    });
  }

  #deliver(report: JobReport): void {
    this.#listeners.get(report.id)?.(report);
  }

  #forget(id: number): void {
    this.#listeners.delete(id);
    const wasInWorker = this.#inWorker.delete(id);
    if (wasInWorker && !this.#inWorker.size) {
      this.#idleTimer = setTimeout(() => this.#endWorker(), IDLE_MS);
    }
  }

  #sendToWorker(request: JobRequest, start: () => Worker): void {
    clearTimeout(this.#idleTimer);
    this.#inWorker.set(request.id, request);
    // A page's policy refuses a worker by throwing in some browsers, and by an event in others.
    try {
      this.#worker ??= this.#listenTo(start());
      this.#worker.postMessage(request);
    } catch {
      this.#fallBackToMainThread();
    }
  }

  #listenTo(worker: Worker): Worker {
    worker.onmessage = ({ data }: MessageEvent<JobReport>) => this.#deliver(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fallBackToMainThread();
    };
    return worker;
  }

  #fallBackToMainThread(): void {
    this.#startWorker = undefined;
    this.#endWorker();
    const requests = [...this.#inWorker.values()];
    this.#inWorker.clear();
    requests.forEach(this.#onMainThread);
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** How long a cancellation may have to wait. */
const SLICE_MS = 40;

/** A worker's whole program: it runs the jobs that a `JobRunner` on the page asks for. */
export function serveJobs(jobs: Jobs): void {
  const take = scheduler(jobs, SLICE_MS, (report) => postMessage(report));
  onmessage = ({ data }: MessageEvent<JobRequest>) => take(data);
}
