import { type NamedJump, nameJumps } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import { type Recipe, seedOf } from '../recipe.js';
import type { Challenge } from './challenge.js';

/** A challenge as pages and programs get it. */
export interface Published {
  puzzle: string;
  solution: NamedJump[];
  /** The seed that makes it, or its sheet, again. `null` for a fixed puzzle. */
  seed: string | null;
}

export function publish({ start, solution }: Challenge, recipe: Recipe | undefined): Published {
  return {
    puzzle: formatCode(start),
    solution: nameJumps(start.board, solution),
    seed: recipe ? seedOf(recipe) : null,
  };
}
