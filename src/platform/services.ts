import { GLANCE_EFFORT } from '../game/game.js';
import { knownShortest } from '../generator/known-pars.js';
import { memoryStore } from '../progress/store.js';
import { formatCode } from '../rules/code.js';
import { countPegs } from '../rules/position.js';
import type { Services } from '../session/services.js';
import { placeOf } from './page.js';
import { runJob } from './runner.js';
import { browserStore } from './storage.js';

const MAX_PEGS_FOR_PAR_WITHOUT_WORKER = 10;

const pageStore = memoryStore();

export function browserServices(widget: Element): Services {
  return {
    async generate(recipe, signal) {
      const light = recipe.type !== 'random' || !recipe.difficulty;
      const [challenge] = await runJob('generate', [recipe, 1], { signal, light });
      return challenge;
    },
    solver: (position, effort, signal) =>
      runJob('solve', [formatCode(position), effort], { signal, light: effort <= GLANCE_EFFORT }),
    knownShortest,
    async findShortest(start, signal) {
      const light = countPegs(start) <= MAX_PEGS_FOR_PAR_WITHOUT_WORKER;
      const { solution, proven } = await runJob('shortest', [formatCode(start)], { signal, light });
      return proven ? solution : undefined;
    },
    store: browserStore,
    pageStore,
    now: () => new Date(),
    place: () => placeOf(widget),
  };
}
