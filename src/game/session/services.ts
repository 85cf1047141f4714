import type { Jump } from '../../core/rules/board.js';
import type { Position } from '../../core/rules/position.js';
import type { Challenge } from '../../engine/generator/challenge.js';
import type { BoardRecipe } from '../../engine/recipe.js';
import type { Store } from '../../platform/storage/store.js';
import type { Solver } from '../coach/proofs.js';
import type { Walkthrough } from '../model/walkthrough.js';

/** What a session needs of the world. The browser's are in `element/services.ts`; tests hand in their own. */
export interface Services {
  /** Makes the challenge of a recipe that has its seed. */
  generate(recipe: BoardRecipe, signal: AbortSignal): Promise<Challenge>;
  solver: Solver;
  /** Gives nothing if the solver is there already. */
  fetchSolver?(): Promise<unknown> | undefined;
  /** A win in the fewest moves, where one ships with the puzzle or is found at once. */
  knownShortest(start: Position): readonly Jump[] | undefined;
  /** Searches for one in the background. Gives nothing unless it is proven to be the shortest. */
  findShortest(start: Position, signal: AbortSignal): Promise<readonly Jump[] | undefined>;
  /** Marks the page's `replay`. */
  readReplay(start: Position, text: string): Walkthrough;
  /** Outlasts the page, and is shared with other tabs. */
  store: Store;
  /** Lasts as long as the page. With `storage="none"`, its games share their help here. */
  pageStore: Store;
  now(): Date;
  /** Tells this widget from the site's others: the page's path, `#`, and its id or number. */
  place(): string;
}

export const STORAGE_MODES = ['records', 'game', 'none'] as const;
export type StorageMode = (typeof STORAGE_MODES)[number];

export const CONTROL_MODES = ['full', 'play', 'none'] as const;
export type ControlMode = (typeof CONTROL_MODES)[number];

/** Whether a `storage` attribute lets anything be stored. A bad value does not. */
export function isStoring(storage: unknown): boolean {
  return ['', 'records', 'game'].includes(`${storage ?? ''}`.trim().toLowerCase());
}
