import { formatCode } from '../../core/rules/code.js';
import { BOARD_NAMES } from '../../core/rules/named-boards.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import { MAX_GRADED_PEGS } from '../../engine/difficulty/grading.js';
import { knownShortest } from '../../engine/known/known-pars.js';
import { placeOf } from '../../platform/browser/page.js';
import { browserStore } from '../../platform/storage/browser-store.js';
import { memoryStore } from '../../platform/storage/store.js';
import { GLANCE_EFFORT } from '../coach/coach.js';
import { boardRunner, parts, runJob } from '../parts.js';
import type { Services } from '../session/services.js';

const pageStore = memoryStore();
/** On a board of any shape, so few pegs are quickly counted. */
const FEW_PEGS = 10;

function isCountable(start: Position): boolean {
  const isNamed = BOARD_NAMES.some((name) => name === start.board.name);
  return countPegs(start) <= (isNamed ? MAX_GRADED_PEGS : FEW_PEGS);
}

export function browserServices(widget: Element): Services {
  return {
    async generate(recipe, signal) {
      const isSlow = recipe.type === 'random' && (recipe.difficulty || recipe.shape);

      const [challenge] = await boardRunner().run('generate', [recipe, 1], {
        signal,
        light: !isSlow,
      });
      return challenge;
    },
    solver: (position, effort, signal) =>
      runJob('solve', [formatCode(position), effort], { signal, light: effort <= GLANCE_EFFORT }),
    fetchSolver: () => (parts.solver.now ? undefined : parts.solver.use(() => undefined)),
    knownShortest: (start) => knownShortest(start) ?? parts.solver.now?.quickShortest(start),
    async findShortest(start, signal) {
      if (!parts.solver.now && isCountable(start))
        return parts.boards.now!.run('shortestByCounting', [formatCode(start)], { signal });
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
