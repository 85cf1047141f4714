import type { Jump } from '../../core/rules/board.js';
import { parseCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import { type Work, runToEnd } from '../../core/work.js';
import { shortestByCounting } from '../../engine/difficulty/count-wins.js';
import { generate } from '../../engine/generator/generate.js';
import { JobRunner, workerOf } from './job-runner.js';

/** All that a first board needs, a daily's par included. None of it needs the solver. */
const BOARD_JOBS = {
  generate,
  shortestByCounting: (code: string): Work<Jump[] | undefined> =>
    shortestByCounting(parseCode(code)),
};

export const runner = new JobRunner(
  BOARD_JOBS,
  workerOf(() => import.meta.workerSource),
);

export function countShortest(start: Position): Jump[] | undefined {
  return runToEnd(shortestByCounting(start));
}
