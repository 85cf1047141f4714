import { Run } from '../game/run.js';
import type { Recipe } from '../generator/settings.js';
import type { SavedGame } from '../progress/saved-games.js';
import type { Jump } from '../rules/board.js';
import { formatCode, parseCode } from '../rules/code.js';
import type { Services } from './services.js';

export interface LoadedPuzzle {
  recipe: Recipe;
  run: Run;
  /** Empty for a page's own puzzle, which is played without waiting for a search. */
  solution: readonly Jump[];
}

export async function loadFresh(
  services: Services,
  recipe: Recipe,
  signal: AbortSignal,
): Promise<LoadedPuzzle> {
  if (recipe.type === 'puzzle') {
    return { recipe, run: new Run(parseCode(recipe.puzzle)), solution: [] };
  }
  const { start, solution } = await services.generate(recipe, signal);
  return { recipe, run: new Run(start), solution };
}

/** Makes a stored game's puzzle again. Gives `undefined` unless its recipe still gives that puzzle. */
export async function loadSaved(
  services: Services,
  { recipe, run }: SavedGame,
  signal: AbortSignal,
): Promise<LoadedPuzzle | undefined> {
  const fresh = await loadFresh(services, recipe, signal).catch(() => undefined);
  const fits = fresh && formatCode(fresh.run.start) === formatCode(run.start);
  return fits ? { ...fresh, run } : undefined;
}
