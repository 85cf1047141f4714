import { GLANCE_EFFORT } from '../model/adviser.js';
import { knownShortest } from '../../engine/known/known-pars.js';
import { proveShortest } from '../../engine/prove.js';
import { memoryStore } from '../../platform/storage/store.js';
import type { Jump } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import { runToEnd } from '../../core/work.js';
import type { Services } from '../session/services.js';
import { placeOf } from '../../platform/browser/page.js';
import { runJob } from '../../platform/worker/runner.js';
import { browserStore } from '../../platform/storage/browser-store.js';

const MAX_PEGS_FOR_A_QUICK_PAR = 10;
const QUICK_PAR_NODES = 20_000;

const pageStore = memoryStore();

export function browserServices(widget: Element): Services {
  return {
    async generate(recipe, signal) {
      const light = recipe.type !== 'random' || !(recipe.difficulty || recipe.shape);
      const [challenge] = await runJob('generate', [recipe, 1], { signal, light });
      return challenge;
    },
    solver: (position, effort, signal) =>
      runJob('solve', [formatCode(position), effort], { signal, light: effort <= GLANCE_EFFORT }),
    knownShortest: (start) => knownShortest(start) ?? quickShortest(start),
    async findShortest(start, signal) {
      const { solution, proven } = await runJob('shortest', [formatCode(start)], { signal });
      return proven ? solution : undefined;
    },
    store: browserStore,
    pageStore,
    now: () => new Date(),
    place: () => placeOf(widget),
  };
}

/** A small puzzle's par takes less time than starting the worker, and is then there from the start. */
function quickShortest(start: Position): Jump[] | undefined {
  if (countPegs(start) > MAX_PEGS_FOR_A_QUICK_PAR) return undefined;
  const { solution, proven } = runToEnd(proveShortest(start, QUICK_PAR_NODES));
  return proven ? solution : undefined;
}
