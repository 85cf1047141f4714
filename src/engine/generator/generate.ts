import { parseCode } from '../../core/rules/code.js';
import { namedBoard } from '../../core/rules/named-boards.js';
import { Problem } from '../../core/problem.js';
import type { Work } from '../../core/work.js';
import { type Challenge, assertSolves } from './challenge.js';
import { dateOfSeed } from '../../core/dates.js';
import { fullStart } from './full-start.js';
import { prove } from '../prove.js';
import { seededRandom } from '../../core/random.js';
import { series } from './series.js';
import type { Recipe } from '../settings.js';
import { challengeOfDay, levelOn } from './weekday.js';

/** The challenges of a recipe that has its seed. A fixed puzzle gives one, whatever the count. */
export function* generate(recipe: Recipe, count: number): Work<Challenge[]> {
  if (recipe.type === 'puzzle') return [yield* solveFixed(recipe.puzzle)];

  const challenges = yield* onNamedBoard(recipe, count);
  for (const { start, solution } of challenges) {
    assertSolves(start, solution);
    yield;
  }
  return challenges;
}

function* onNamedBoard(
  recipe: Exclude<Recipe, { type: 'puzzle' }>,
  count: number,
): Work<Challenge[]> {
  const board = namedBoard(recipe.board);
  if (recipe.type === 'full') return [fullStart(board, recipe.vacancy, recipe.goal)];
  const { pegs, goal, shape, difficulty, seed } = recipe;
  const kind = { board, pegs, goal, shape };
  if (difficulty !== 'weekday') return yield* series(kind, difficulty, count, seededRandom(seed));
  const first = yield* challengeOfDay(kind, seed);
  return yield* series(kind, levelOn(dateOfSeed(seed)!), count, seededRandom(seed), [first]);
}

function* solveFixed(code: string): Work<Challenge> {
  const start = parseCode(code);
  const { verdict, solution } = yield* prove(start);
  if (!solution) throw new Problem(verdict === 'lost' ? 'unsolvable' : 'undecided', {}, 'puzzle');
  return { start, solution };
}
