import { namedBoard } from '../../core/rules/named-boards.js';
import { Problem } from '../../core/problem.js';
import type { Work } from '../../core/work.js';
import { type Challenge, assertSolves } from '../generator/challenge.js';
import { dateOfSeed } from '../../core/dates.js';
import { generate } from '../generator/generate.js';
import { badEntry } from '../../core/reading/puzzle-list.js';
import { seededRandom } from '../../core/random.js';
import { series } from '../generator/series.js';
import type { RandomRecipe } from '../settings.js';
import type { SeriesRecipe, SheetRecipe } from './sheet-recipe.js';
import { levelOn } from '../generator/weekday.js';

/** The challenges of a recipe that has its seed. */
export function* challengesOf(recipe: SheetRecipe): Work<Challenge[]> {
  if (recipe.type === 'list') return yield* solveEach(recipe.puzzles.map(({ puzzle }) => puzzle));
  const challenges = yield* generate(recipe.challenge, recipe.count);
  for (const [turn, index] of recipe.replaced.entries()) {
    const upToNow = { ...recipe, replaced: recipe.replaced.slice(0, turn + 1) };
    challenges[index] = yield* lastReplacement(upToNow, challenges);
  }
  return challenges;
}

/** What the recipe's last replacement brings: one of the same level, unlike any on the sheet. */
export function* lastReplacement(
  recipe: SeriesRecipe,
  onSheet: readonly Challenge[],
): Work<Challenge> {
  const { board, pegs, goal, shape, difficulty, seed } = recipe.challenge as RandomRecipe;
  const { count, replaced } = recipe;
  const kind = { board: namedBoard(board), pegs, goal, shape };
  const random = seededRandom(`${seed}/${replaced.length}`);
  const levelOfPlace = count > 1 ? replaced.at(-1)! / (count - 1) : 0;
  const graded = difficulty === 'weekday' ? levelOn(dateOfSeed(seed)!) : difficulty;
  const level = graded === 'rising' ? levelOfPlace : graded;
  const challenge = (yield* series(kind, level, count + 1, random, [...onSheet])).at(-1)!;
  assertSolves(challenge.start, challenge.solution);
  return challenge;
}

function* solveEach(puzzles: readonly string[]): Work<Challenge[]> {
  const challenges: Challenge[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    try {
      challenges.push(...(yield* generate({ type: 'puzzle', puzzle }, 1)));
    } catch (error) {
      throw error instanceof Problem ? badEntry(index, error) : error;
    }
    yield challenges.length;
  }
  return challenges;
}
