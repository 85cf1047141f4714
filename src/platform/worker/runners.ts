/** The two workers that all elements share. Each is fetched on first need. */
import { parseCode } from '../../core/rules/code.js';
import { namedBoard } from '../../core/rules/named-boards.js';
import { type Position, bit, complement } from '../../core/rules/position.js';
import type { JOBS } from '../../engine/jobs/jobs.js';
import type { Recipe } from '../../engine/recipe.js';
import { Late } from '../late.js';
import type { JobRunner } from './job-runner.js';

/** Makes puzzles, and counts the par of small ones. */
export const boards = new Late(() => import('./boards.js'));
export const solver = new Late(() => import('./solver.js'));

/** A share of the default budget so small that the search needs no worker. */
export const GLANCE_EFFORT = 0.001;

export const runJob: JobRunner<typeof JOBS>['run'] = (name, args, options) =>
  solver.use(({ runner }) => runner.run(name, args, options));

/** The position that a recipe with its seed starts from. */
export async function startOf(recipe: Recipe, signal: AbortSignal): Promise<Position> {
  if (recipe.type === 'puzzle') return parseCode(recipe.puzzle);
  if (recipe.type === 'full' && recipe.goal === 'any')
    return complement({ board: namedBoard(recipe.board), pegs: bit(recipe.vacancy), goal: null });
  const light = recipe.type === 'full' || !(recipe.difficulty || recipe.shape);
  const [{ start }] = await boards.use(({ runner }) =>
    runner.run('generate', [recipe, 1], { signal, light }),
  );
  return start;
}
