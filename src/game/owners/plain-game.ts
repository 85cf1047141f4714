/** Decides what a widget plays next. The session then loads it. */
import { classicOfCode } from '../../core/rules/classics.js';
import { type Recipe, isDaily, sameRecipe, withSeed } from '../../engine/recipe.js';
import { Run } from '../player/run.js';
import type { SavedGame } from '../progress/saved-games.js';
import type { Origin } from '../progress/round.js';
import { type SaveSlot, dayOf } from '../progress/save-slot.js';
import type { ControlMode, Services } from '../session/services.js';

export interface NextPuzzle {
  readonly origin: Origin;
  /** The puzzle to make, with its seed. */
  readonly recipe: Recipe;
  /** A game to resume in its place, if that turns out to be sound. */
  readonly saved?: SavedGame;
  /** Whether the player asked for it, or it is just what the page shows. */
  readonly isChosen: boolean;
}

/** The page's own puzzle. With `resumes`, the game that was left in this slot comes first. */
export function pagePuzzle(page: Recipe, slot: SaveSlot, resumes: boolean): NextPuzzle {
  return {
    origin: { page, source: page, offered: page, slot },
    recipe: slot.named ?? withSeed(page),
    saved: resumes ? slot.read() : undefined,
    isChosen: false,
  };
}

/** A puzzle from `source`, which New game then goes on with. */
export function chosenPuzzle(origin: Origin, source: Recipe): NextPuzzle {
  // The set-up offers a tapped-in position, so that it can be edited again.
  const offered =
    source.type === 'puzzle' && !classicOfCode(source.puzzle) ? source : origin.offered;
  return { origin: { ...origin, source, offered }, recipe: withSeed(source), isChosen: true };
}

/** Another puzzle of the same kind. A daily one stays its day's. */
export function anotherPuzzle(origin: Origin): NextPuzzle {
  const { source, slot } = origin;
  if (isDaily(source)) return { origin, recipe: slot.named!, isChosen: true };
  return chosenPuzzle(origin, withoutSeed(source));
}

/** Whether the page asks for today's puzzle, and this is an earlier day's. */
export function isPastDay({ page, source, slot }: Origin, services: Services): boolean {
  return isDaily(source) && slot.day !== dayOf(page, services.now());
}

/** Where a resumed game was the player's own set-up, New game goes on with that. */
export function originOfSave(next: NextPuzzle, saved: SavedGame, controls: ControlMode): Origin {
  const source = withoutSeed(saved.recipe);
  const isOwnChoice =
    controls === 'full' && !next.origin.slot.named && !sameRecipe(next.origin.source, source);
  return isOwnChoice ? { ...next.origin, source, offered: source } : next.origin;
}

/**
 * With no controls, a game that has ended could never be left. It opens at its start, and Redo
 * still has its jumps. A win stands if the page names its puzzle, as a daily's page does.
 */
export function withWayOut(saved: SavedGame, slot: SaveSlot): SavedGame {
  const { run } = saved;
  if (run.status === 'playing' || (run.status === 'won' && slot.named)) return saved;
  const fromStart =
    run.status === 'won'
      ? new Run(run.start)
      : run.with({ played: 0, finished: false, aim: undefined });
  return { ...saved, run: fromStart };
}

function withoutSeed(recipe: Recipe): Recipe {
  return recipe.type === 'random' ? { ...recipe, seed: '' } : recipe;
}
