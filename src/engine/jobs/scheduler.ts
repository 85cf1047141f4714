import { type Problem, asProblem } from '../../core/problem.js';
import type { Work } from '../../core/work.js';

/** Long computations by name. Their arguments and results can be sent to and from a worker. */
export type Jobs = Record<string, (...args: never[]) => Work<unknown, unknown>>;

/** Starts a job, or without a name cancels it. */
export interface JobRequest {
  id: number;
  name?: string;
  args?: unknown[];
}

export interface JobReport {
  id: number;
  progress?: unknown;
  result?: unknown;
  problem?: Pick<Problem, 'code' | 'values' | 'attribute'>;
}

interface Job {
  name: string;
  work: Work<unknown, unknown>;
  /** How many times the work has been resumed. */
  resumptions: number;
}

/** Most searches end after this many resumptions, and none has taken much memory by then. */
const SHORT_SEARCH_RESUMPTIONS = 400;

/** Searches start in a queue of their own, so that a quick hint never waits for a long search. */
function queueOf({ name, resumptions }: Job): string {
  return name === 'solve' && resumptions < SHORT_SEARCH_RESUMPTIONS ? 'short' : name;
}

/** Nobody waits for par, so it is worked out only while there is nothing else to do. */
function isBackground({ name }: Job): boolean {
  return name === 'shortest';
}

/**
 * Runs jobs in slices of time, the same in a worker as on the main thread. Jobs in one queue wait
 * their turn, which keeps memory to one long search; the queues share the time.
 */
export function scheduler(
  available: Jobs,
  sliceMs: number,
  report: (report: JobReport) => void,
): (request: JobRequest) => void {
  const jobs = new Map<number, Job>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function resume(id: number, job: Job): void {
    job.resumptions++;
    try {
      const { done, value } = job.work.next();
      if (done) {
        jobs.delete(id);
        report({ id, result: value });
      } else if (value !== undefined) {
        report({ id, progress: value });
      }
    } catch (error) {
      jobs.delete(id);
      // An error loses its own fields on the way out of a worker, so they are sent as plain data.
      const { code, values, attribute } = asProblem(error);
      report({ id, problem: { code, values, attribute } });
    }
  }

  function resumeFirstOfEachQueue(): void {
    const served = new Set<string>();
    const isBusy = [...jobs.values()].some((job) => !isBackground(job));
    for (const [id, job] of jobs) {
      if (isBusy && isBackground(job)) continue;
      const queue = queueOf(job);
      if (served.has(queue)) continue;
      served.add(queue);
      resume(id, job);
    }
  }

  function runSlice(): void {
    const end = performance.now() + sliceMs;
    while (jobs.size && performance.now() < end) resumeFirstOfEachQueue();
    timer = jobs.size ? setTimeout(runSlice) : undefined;
  }

  return ({ id, name, args = [] }) => {
    if (!name) {
      jobs.delete(id);
      return;
    }
    const start = available[name] as (...args: unknown[]) => Work<unknown, unknown>;
    jobs.set(id, { name, work: start(...args), resumptions: 0 });
    if (!timer) runSlice();
  };
}
