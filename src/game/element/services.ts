import { formatCode } from '../../core/rules/code.js';
import { generate } from '../../engine/generator/generate.js';
import { knownShortest } from '../../engine/known/known-pars.js';
import { placeOf } from '../../platform/browser/page.js';
import { browserStore } from '../../platform/storage/browser-store.js';
import { memoryStore } from '../../platform/storage/store.js';
import { JobRunner } from '../../platform/worker/job-runner.js';
import { GLANCE_EFFORT } from '../model/adviser.js';
import { parts, runJob } from '../parts/parts.js';
import type { Services } from '../session/services.js';

const pageStore = memoryStore();
/** A board can be made before the solver and its worker have come. */
const withoutSolver = new JobRunner({ generate });

export function browserServices(widget: Element): Services {
  return {
    async generate(recipe, signal) {
      const isSlow = recipe.type === 'random' && (recipe.difficulty || recipe.shape);
      const runner: typeof withoutSolver = (isSlow && parts.solver.now?.runner) || withoutSolver;
      const [challenge] = await runner.run('generate', [recipe, 1], { signal });
      return challenge;
    },
    solver: (position, effort, signal) =>
      runJob('solve', [formatCode(position), effort], { signal, light: effort <= GLANCE_EFFORT }),
    knownShortest: (start) => knownShortest(start) ?? parts.solver.now?.quickShortest(start),
    async findShortest(start, signal) {
      const { solution, proven } = await runJob('shortest', [formatCode(start)], { signal });
      return proven ? solution : undefined;
    },
    readReplay: (start, text) => parts.readers.now!.walkthroughOfAnswer(start, text, 'replay'),
    store: browserStore,
    pageStore,
    now: () => new Date(),
    place: () => placeOf(widget),
  };
}
