import { dateOfSeed, dayAt } from '../core/dates.js';
import { freshSeed } from '../core/random.js';
import { type BoardName, namedBoard } from '../core/rules/named-boards.js';
import { untidy } from '../core/typed-text.js';
import type { Settings } from './board-settings.js';
import type { Difficulty } from './difficulty/grading.js';
import type { Goal } from './generator/challenge.js';
import { pegsOn } from './generator/weekday-sizes.js';

/** Checked settings as plain data. Settings that mean the same give equal recipes. */
export type Recipe = { type: 'puzzle'; puzzle: string } | BoardRecipe;

/** A start that is made on a named board. */
export type BoardRecipe =
  { type: 'full'; board: BoardName; vacancy: number; goal: Goal } | RandomRecipe;

export interface RandomRecipe {
  type: 'random';
  board: BoardName;
  /** For `weekday`, this follows the date, and is settled by `withSeed`. */
  pegs: number;
  goal: Goal;
  difficulty: Difficulty | 'rising' | 'weekday' | null;
  /** Absent for `any`. */
  shape?: 'symmetric';
  /** Empty until `withSeed` has chosen one. */
  seed: string;
  /** A date, `today`, or empty. */
  daily: string;
  timeZone: string;
}

/** Settles the clock and chance, so that the recipe gives the same puzzle from now on. */
export function withSeed(recipe: Recipe): Recipe {
  if (recipe.type !== 'random') return recipe;
  const date = recipe.daily === 'today' ? dayAt(new Date(), recipe.timeZone) : recipe.daily;
  const seed = date ? `${recipe.seed || 'daily'} ${date}` : recipe.seed || freshSeed();
  const settled = { ...recipe, seed, daily: '', timeZone: '' };
  if (recipe.difficulty !== 'weekday') return settled;
  const day = dateOfSeed(seed);
  // A new challenge after a day's puzzle has a fresh seed, and so no day of the week.
  if (!day) return { ...settled, difficulty: 'medium' };
  return { ...settled, pegs: pegsOn(day, namedBoard(recipe.board)) };
}

export function sameRecipe(a: Recipe | undefined, b: Recipe): boolean {
  const textOfRecipe = (recipe: Recipe): string =>
    JSON.stringify(recipe, Object.keys(recipe).sort());
  return a !== undefined && textOfRecipe(a) === textOfRecipe(b);
}

export function isDaily(recipe: Recipe): boolean {
  return recipe.type === 'random' && recipe.daily !== '';
}

/** The text that, given as `seed`, makes this recipe's puzzle again. */
export function seedOf(recipe: Recipe): string | null {
  return recipe.type === 'random' ? untidy(recipe.seed) : null;
}

/** The settings that give a recipe which has its seed. */
export function settingsOf(recipe: Recipe): Settings {
  if (recipe.type === 'puzzle') return { puzzle: recipe.puzzle };
  const { board } = recipe;
  const { holes } = namedBoard(board);
  const goal = typeof recipe.goal === 'number' ? holes[recipe.goal].name : recipe.goal;
  const shared = { board, ...(goal !== 'any' && { goal }) };
  if (recipe.type === 'full') return { ...shared, vacancy: holes[recipe.vacancy].name };
  const { pegs, difficulty, shape } = recipe;
  return {
    ...shared,
    startSize: pegs,
    ...(difficulty && { difficulty }),
    ...(shape && { shape }),
    seed: seedOf(recipe),
  };
}
