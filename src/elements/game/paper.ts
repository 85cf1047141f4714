import { type Recipe, seedOf } from '../../generator/settings.js';
import { sheetCodeOf } from '../../generator/sheet-code.js';
import { DEFAULT_COUNT, seriesOrder } from '../../generator/sheet-order.js';
import { runJob } from '../../platform/runner.js';
import { parseCode } from '../../rules/code.js';
import type { Position } from '../../rules/position.js';
import { Problem } from '../../rules/problem.js';
import type { Paper } from '../../view/paper.js';

/** No verdict is given away, and none is waited for. */
export function paperWithoutKey(start: Position, heading: string): Paper {
  return {
    heading,
    seed: null,
    code: null,
    solutions: false,
    challenges: [{ start, solution: [] }],
  };
}

/** A sheet whose first challenge is the recipe's own. */
export async function paperFor(
  recipe: Recipe,
  solutions: boolean,
  signal: AbortSignal,
): Promise<Paper> {
  if (recipe.type === 'puzzle' && !solutions) return paperWithoutKey(parseCode(recipe.puzzle), '');
  const sheetOf = async (count: number): Promise<Paper> => {
    const order = seriesOrder(recipe, count);
    const challenges = await runJob('sheet', [order], { signal });
    return { heading: '', seed: seedOf(recipe), code: sheetCodeOf(order), solutions, challenges };
  };
  try {
    return await sheetOf(DEFAULT_COUNT);
  } catch (error) {
    // The smallest sizes have fewer than four challenges, and the problem says how many.
    if (!(error instanceof Problem) || error.attribute !== 'count') throw error;
    return sheetOf(Number(error.values.count));
  }
}
