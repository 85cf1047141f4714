import type { Jump } from '../../core/rules/board.js';
import { formatCode, parseCode } from '../../core/rules/code.js';
import { countPegs } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import type { GameHost } from '../player/deal.js';
import { Run } from '../player/run.js';
import type { SavedGame } from '../progress/saved-games.js';
import type { Services } from './services.js';

/** Up to this size, par takes a fraction of a second. */
const MAX_PEGS_TO_WAIT_FOR_PAR = 18;

export interface LoadedPuzzle {
  recipe: Recipe;
  run: Run;
  /** Empty for a page's own puzzle, which is played without waiting for a search. */
  solution: readonly Jump[];
  /** A win in the fewest moves, if one has been waited for. */
  shortest?: readonly Jump[];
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

/** A host stores stars, so its puzzle waits for par. It also chooses what an idle game shows. */
export async function asHosted(
  services: Services,
  loaded: LoadedPuzzle,
  host: GameHost,
  signal: AbortSignal,
): Promise<LoadedPuzzle> {
  const { start } = loaded.run;
  let shortest = services.knownShortest(start);
  if (!shortest && countPegs(start) <= MAX_PEGS_TO_WAIT_FOR_PAR) {
    shortest = await services.findShortest(start, signal);
  }
  const run = loaded.run.begun ? loaded.run : host.runToOpen(loaded.run);
  return { ...loaded, run, shortest };
}
