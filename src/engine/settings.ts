import { Problem } from '../core/problem.js';
import { readPuzzle } from '../core/reading/puzzle.js';
import { formatCode } from '../core/rules/code.js';
import { namedBoard } from '../core/rules/named-boards.js';
import { readWord, textOf } from '../core/setting-values.js';
import { type SettingOptions, type Settings, readBoardSettings } from './board-settings.js';
import { linesFor } from './generator/builder.js';
import { fullStart, symmetricFullStart } from './generator/full-start.js';
import type { BoardRecipe, Recipe } from './recipe.js';

/** Throws a `Problem` for a bad setting. */
export function readSettings(settings: Settings, options?: SettingOptions): Recipe {
  const puzzle = textOf('puzzle', settings.puzzle);
  if (puzzle.trim()) return { type: 'puzzle', puzzle: readPuzzleSetting(puzzle) };
  return readWinnable(settings, options);
}

/** Reads every setting but `puzzle`, and throws if no such start can be won. */
export function readWinnable(settings: Settings, options?: SettingOptions): BoardRecipe {
  const recipe = readBoardSettings(settings, options);
  const board = namedBoard(recipe.board);
  if (recipe.type === 'random') linesFor({ ...recipe, board });
  else if (readWord('shape', settings.shape) !== 'symmetric')
    fullStart(board, recipe.vacancy, recipe.goal);
  else {
    const vacancy = readWord('vacancy', settings.vacancy) ? recipe.vacancy : undefined;
    return { ...recipe, ...symmetricFullStart(board, vacancy, recipe.goal) };
  }
  return recipe;
}

function readPuzzleSetting(text: string): string {
  try {
    return formatCode(readPuzzle(text));
  } catch (error) {
    throw error instanceof Problem ? new Problem(error.code, error.values, 'puzzle') : error;
  }
}
