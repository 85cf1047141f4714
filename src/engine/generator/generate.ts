import { dateOfSeed } from '../../core/dates.js';
import { seededRandom } from '../../core/random.js';
import { namedBoard } from '../../core/rules/named-boards.js';
import type { Work } from '../../core/work.js';
import type { BoardRecipe } from '../recipe.js';
import { type Challenge, assertSolves } from './challenge.js';
import { fullStart } from './full-start.js';
import { series } from './series.js';
import { challengeOfDay, levelOn } from './weekday.js';

/** The challenges of a recipe that has its seed. A full board gives one, whatever the count. */
export function* generate(recipe: BoardRecipe, count: number): Work<Challenge[]> {
  const challenges = yield* onNamedBoard(recipe, count);
  for (const { start, solution } of challenges) {
    assertSolves(start, solution);
    yield;
  }
  return challenges;
}

function* onNamedBoard(recipe: BoardRecipe, count: number): Work<Challenge[]> {
  const board = namedBoard(recipe.board);
  if (recipe.type === 'full') return [fullStart(board, recipe.vacancy, recipe.goal)];
  const { pegs, goal, shape, difficulty, seed } = recipe;
  const kind = { board, pegs, goal, shape };
  if (difficulty !== 'weekday') return yield* series(kind, difficulty, count, seededRandom(seed));
  const first = yield* challengeOfDay(kind, seed);
  return yield* series(kind, levelOn(dateOfSeed(seed)!), count, seededRandom(seed), [first]);
}
