import { Problem } from '../../core/problem.js';
import {
  type ListedPuzzle,
  type PuzzleList,
  readPuzzleList,
} from '../../core/reading/puzzle-list.js';
import { readNumber, readWord, textOf } from '../../core/setting-values.js';
import type { Settings } from '../board-settings.js';
import { type Recipe, withSeed } from '../recipe.js';
import { readSettings } from '../settings.js';
import { readSheetCode } from './code/sheet-code.js';

export const DEFAULT_COUNT = 4;
export const MAX_COUNT_ON_SCREEN = 48;
export const MAX_COUNT = 1000;

/** The settings that choose a sheet's challenges. `code` overrides `puzzles`, and that the rest. */
export interface SheetSettings extends Settings {
  count?: number | string | null;
  puzzles?: PuzzleList | null;
  code?: string | null;
}

export interface SeriesRecipe {
  readonly type: 'series';
  /** What each challenge is made from. */
  readonly challenge: Recipe;
  readonly count: number;
  /** The index of each challenge that has been replaced, in turn. */
  readonly replaced: readonly number[];
}

/** Checked settings for a sheet, as plain data. */
export type SheetRecipe =
  SeriesRecipe | { readonly type: 'list'; readonly puzzles: readonly ListedPuzzle[] };

export function seriesRecipe(challenge: Recipe, count: number): SeriesRecipe {
  return { type: 'series', challenge, count, replaced: [] };
}

export function readSheetRecipe(settings: SheetSettings, maxCount: number): SheetRecipe {
  const code = textOf('code', settings.code).trim();
  if (code) {
    const recipe = readSheetCode(code);
    if (recipe.type === 'list' || recipe.count <= maxCount) return recipe;
    const values = { name: 'count', value: recipe.count, min: 1, max: maxCount };
    throw new Problem('badNumber', values, 'code');
  }
  const puzzles = readPuzzleList(settings.puzzles);
  if (puzzles.length) return { type: 'list', puzzles };
  const challenge = readSettings(settings, { defaultSize: 'more' });
  const count =
    readWord('count', settings.count) || `${challenge.type === 'random' ? DEFAULT_COUNT : 1}`;
  return seriesRecipe(challenge, readNumber('count', count, 1, maxCount));
}

/** A fixed puzzle makes one challenge, whatever the count. */
export function sizeOf(recipe: SheetRecipe): number {
  if (recipe.type === 'list') return recipe.puzzles.length;
  return recipe.challenge.type === 'random' ? recipe.count : 1;
}

export function challengeRecipeOf(recipe: SheetRecipe): Recipe | undefined {
  return recipe.type === 'series' ? recipe.challenge : undefined;
}

/** Settles the clock and chance, so that the recipe gives the same sheet from now on. */
export function sheetWithSeed(recipe: SheetRecipe): SheetRecipe {
  return recipe.type === 'series' ? { ...recipe, challenge: withSeed(recipe.challenge) } : recipe;
}
