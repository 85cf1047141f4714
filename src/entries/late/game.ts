// The game as the loader gets it: all that a board can be shown without is fetched later.
import { Problem } from '../../core/problem.js';
import { BOARD_JOBS } from '../../engine/jobs/board-jobs.js';
import { PegSolitaire } from '../../game/element/peg-solitaire.js';
import { parts } from '../../game/parts/parts.js';
import type { Loader } from '../../hosts/loader/parts.js';
import { define } from '../../platform/element/define.js';
import { languageSource } from '../../platform/language/registry.js';
import { JobRunner } from '../../platform/worker/job-runner.js';
import { workerOf } from '../../platform/worker/start.js';
import { FORMATS } from '../formats.js';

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
parts.formats.provide(FORMATS);
languageSource.load = LOADER.loadLanguage;

// Once a board is up, what play needs next is fetched, so that it goes on with no network.
PegSolitaire.addInitializer(async (game) => {
  await game.updateComplete;
  await (game as PegSolitaire).ready;
  parts.solver.prefetch();
  parts.menu.prefetch();
});

export function start(): void {
  define('peg-solitaire', PegSolitaire);
}
