import { Problem } from '../../core/problem.js';
import {
  type ListedPuzzle,
  type PuzzleList,
  readPuzzleList,
} from '../../core/reading/puzzle-list.js';
import { readNumber, readWord, textOf } from '../../core/setting-values.js';
import { type Recipe, type Settings, readSettings, withSeed } from '../settings.js';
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

export interface SeriesOrder {
  readonly type: 'series';
  readonly recipe: Recipe;
  readonly count: number;
  /** The index of each challenge that has been replaced, in turn. */
  readonly replaced: readonly number[];
}

/** Checked settings for a sheet, as plain data. */
export type SheetOrder =
  SeriesOrder | { readonly type: 'list'; readonly puzzles: readonly ListedPuzzle[] };

export function seriesOrder(recipe: Recipe, count: number): SeriesOrder {
  return { type: 'series', recipe, count, replaced: [] };
}

export function readSheetOrder(settings: SheetSettings, maxCount: number): SheetOrder {
  const code = textOf('code', settings.code).trim();
  if (code) {
    const order = readSheetCode(code);
    if (order.type === 'list' || order.count <= maxCount) return order;
    throw new Problem(
      'badNumber',
      { name: 'count', value: order.count, min: 1, max: maxCount },
      'code',
    );
  }
  const puzzles = readPuzzleList(settings.puzzles);
  if (puzzles.length) return { type: 'list', puzzles };
  const recipe = readSettings(settings, { defaultSize: 'more' });
  const count =
    readWord('count', settings.count) || `${recipe.type === 'random' ? DEFAULT_COUNT : 1}`;
  return seriesOrder(recipe, readNumber('count', count, 1, maxCount));
}

/** A fixed puzzle makes one challenge, whatever the count. */
export function sizeOf(order: SheetOrder): number {
  if (order.type === 'list') return order.puzzles.length;
  return order.recipe.type === 'random' ? order.count : 1;
}

export function recipeOf(order: SheetOrder): Recipe | undefined {
  return order.type === 'series' ? order.recipe : undefined;
}

/** Settles the clock and chance, so that the order gives the same sheet from now on. */
export function orderWithSeed(order: SheetOrder): SheetOrder {
  return order.type === 'series' ? { ...order, recipe: withSeed(order.recipe) } : order;
}
