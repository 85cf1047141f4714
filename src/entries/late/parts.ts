// Tells every element that the loader brings how to fetch the rest.

import { Problem } from '../../core/problem.js';
import { BOARD_JOBS } from '../../engine/jobs/board-jobs.js';
import { parts } from '../../game/parts/parts.js';
import type { Loader } from '../../hosts/loader/parts.js';
import { languageSource } from '../../platform/language/registry.js';
import { JobRunner } from '../../platform/worker/job-runner.js';
import { workerOf } from '../../platform/worker/start.js';

/** The build hands it to every part. */
declare const LOADER: Loader;

/** Each is the export `NAMEPart` of a file that `scripts/build/loader.js` lists. */
const LATE_PARTS = [
  'solver',
  'readers',
  'menu',
  'editor',
  'review',
  'printing',
  'transfer',
] as const;

for (const name of LATE_PARTS) {
  parts[name].provideLater(async () => {
    const exports = await LOADER.load<Record<string, never>>(name).catch(() => {
      throw new Problem('notLoaded');
    });
    return exports[`${name}Part`];
  });
}
const boardsProgram = (): string =>
  `const part = {}; (${LOADER.programOf('boards')})(part); part.serve();`;
parts.boards.provide(new JobRunner(BOARD_JOBS, workerOf(boardsProgram)));
languageSource.load = LOADER.loadLanguage;
