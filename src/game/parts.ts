import type { Jump } from '../core/rules/board.js';
import type { Position } from '../core/rules/position.js';
import type { BOARD_JOBS } from '../engine/jobs/board-jobs.js';
import type { JOBS } from '../engine/jobs/jobs.js';
import type { readSettings } from '../engine/settings.js';
import { Late } from '../platform/late.js';
import type { Formats } from '../platform/storage/progress-data.js';
import type { JobRunner } from '../platform/worker/job-runner.js';
import type { walkthroughOfAnswer } from './coach/typed-answer.js';
import type { EditorPart } from './parts/editor.js';
import type { MenuPart } from './parts/menu.js';
import type { PrintingPart } from './parts/printing.js';
import type { ReviewPart } from './parts/review.js';
import type { TransferPart } from './parts/transfer.js';

/**
 * What a board can be shown without. The game and the features name only these interfaces, and an
 * entry hands in the code behind them.
 */
export const parts = {
  solver: new Late<SolverPart>(),
  readers: new Late<ReadersPart>(),
  menu: new Late<MenuPart>(),
  editor: new Late<EditorPart>(),
  review: new Late<ReviewPart>(),
  printing: new Late<PrintingPart>(),
  transfer: new Late<TransferPart>(),
  /** Stands in for the solver's runner until that has come. */
  boards: new Late<JobRunner<typeof BOARD_JOBS>>(),
  /** This one must be there at once, as `progress` is read without waiting. */
  formats: new Late<Formats>(),
};

export interface SolverPart {
  /** It has the worker that all elements share. */
  readonly runner: JobRunner<typeof JOBS>;
  /** A win in the fewest moves, if the puzzle is small enough for one to be proven at once. */
  quickShortest(start: Position): Jump[] | undefined;
}

/** The readers of typed puzzles and typed jumps. */
export interface ReadersPart {
  readonly readSettings: typeof readSettings;
  readonly walkthroughOfAnswer: typeof walkthroughOfAnswer;
}

export const runJob: SolverPart['runner']['run'] = (name, args, options) =>
  parts.solver.use(({ runner }) => runner.run(name, args, options));

/** Whichever runner is there to make a board. */
export function boardRunner(): JobRunner<Pick<typeof BOARD_JOBS, 'generate'>> {
  return parts.solver.now?.runner ?? parts.boards.now!;
}
