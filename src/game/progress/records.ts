/**
 * The best result for each fixed puzzle, and for each kind of random challenge.
 *
 *     key    peg-solitaire:record:CODE
 *            peg-solitaire:record:random:BOARD:PEGS:GOAL:DIFFICULTY
 *            peg-solitaire:record:random:BOARD:PEGS:GOAL:DIFFICULTY:symmetric
 *     value  { version: 1, won, pegsLeft, aided, moves? }
 *
 * GOAL is `any`, `ringed` or a hole's name. DIFFICULTY is empty for an ungraded challenge. A win
 * has `moves`, unless the first release stored it.
 */
import { formatCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import type { Store } from '../../platform/storage/store.js';
import { type Format, VersionedStore } from '../../platform/storage/versioned-store.js';
import { type Result, isBetter, readResult } from './result.js';

const FORMAT: Format<Result> = {
  sort: 'record',
  version: 1,
  read: readResult,
  write: ({ won, pegsLeft, aided, moves }) => ({
    won,
    pegsLeft,
    aided,
    moves: won ? moves : undefined,
  }),
};

export function recordKey(recipe: Recipe, start: Position): string {
  if (recipe.type !== 'random') return formatCode(start);
  const goal = typeof recipe.goal === 'number' ? start.board.holes[recipe.goal].name : recipe.goal;
  const key = `random:${recipe.board}:${recipe.pegs}:${goal}:${recipe.difficulty ?? ''}`;
  return recipe.shape ? `${key}:${recipe.shape}` : key;
}

export class Records {
  readonly #items: VersionedStore<Result>;

  constructor(store: Store) {
    this.#items = new VersionedStore(store, FORMAT);
  }

  list(): [key: string, best: Result][] {
    return this.#items.keys().flatMap((key) => {
      const best = this.#items.get(key);
      return best ? [[key, best]] : [];
    });
  }

  get(key: string): Result | undefined {
    return this.#items.get(key);
  }

  isBest(key: string, result: Result): boolean {
    const best = this.get(key);
    return !best || isBetter(result, best);
  }

  /** False if it could not be stored. */
  set(key: string, result: Result): boolean {
    return this.#items.set(key, result);
  }

  clear(): void {
    this.#items.clear();
  }
}
