import { dateOfSeed } from '../../core/dates.js';
import { Problem, badEntry } from '../../core/problem.js';
import { seededRandom } from '../../core/random.js';
import { parseCode } from '../../core/rules/code.js';
import { namedBoard } from '../../core/rules/named-boards.js';
import type { Work } from '../../core/work.js';
import { type Challenge, assertSolves } from '../generator/challenge.js';
import { generate } from '../generator/generate.js';
import { series } from '../generator/series.js';
import { levelOn } from '../generator/weekday.js';
import { prove } from '../prove.js';
import type { RandomRecipe } from '../recipe.js';
import type { SeriesRecipe, SheetRecipe } from './sheet-recipe.js';

/** The challenges of a recipe that has its seed. */
export function* challengesOf(recipe: SheetRecipe): Work<Challenge[]> {
  if (recipe.type === 'list') return yield* solveEach(recipe.puzzles.map(({ puzzle }) => puzzle));
  if (recipe.challenge.type === 'puzzle') return [yield* solveFixed(recipe.challenge.puzzle)];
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
      challenges.push(yield* solveFixed(puzzle));
    } catch (error) {
      throw error instanceof Problem ? badEntry(index, error) : error;
    }
    yield challenges.length;
  }
  return challenges;
}

function* solveFixed(code: string): Work<Challenge> {
  const start = parseCode(code);
  const { verdict, solution } = yield* prove(start);
  if (!solution) throw new Problem(verdict === 'lost' ? 'unsolvable' : 'undecided', {}, 'puzzle');
  return { start, solution };
}
