import { Problem } from '../core/problem.js';
import { readPuzzle } from '../core/reading/puzzle.js';
import { formatCode } from '../core/rules/code.js';
import { textOf } from '../core/setting-values.js';
import { type SettingOptions, type Settings, readBoardSettings } from './board-settings.js';
import type { Recipe } from './recipe.js';

/** Throws a `Problem` for a bad setting. */
export function readSettings(settings: Settings, options?: SettingOptions): Recipe {
  const puzzle = textOf('puzzle', settings.puzzle);
  if (puzzle.trim()) return { type: 'puzzle', puzzle: readPuzzleSetting(puzzle) };
  return readBoardSettings(settings, options);
}

function readPuzzleSetting(text: string): string {
  try {
    return formatCode(readPuzzle(text));
  } catch (error) {
    throw error instanceof Problem ? new Problem(error.code, error.values, 'puzzle') : error;
  }
}
