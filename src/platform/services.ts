import { GLANCE_EFFORT } from '../game/game.js';
import { memoryStore } from '../progress/store.js';
import { formatCode } from '../rules/code.js';
import type { Services } from '../session/services.js';
import { placeOf } from './page.js';
import { runJob } from './runner.js';
import { browserStore } from './storage.js';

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
    store: browserStore,
    pageStore,
    now: () => new Date(),
    place: () => placeOf(widget),
  };
}
