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
import type { Run } from '../model/run.js';
import type { Recipe } from '../../engine/settings.js';
import { formatCode } from '../../core/rules/code.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import type { Store } from '../../platform/storage/store.js';
import { type Format, VersionedStore, isCount } from '../../platform/storage/versioned-store.js';

export interface Result {
  readonly won: boolean;
  readonly pegsLeft: number;
  readonly aided: boolean;
  readonly moves?: number;
}

const FORMAT: Format<Result> = {
  sort: 'record',
  version: 1,
  read({ won, pegsLeft, aided, moves }) {
    if (typeof won !== 'boolean' || !isCount(pegsLeft) || pegsLeft < 1) return undefined;
    if (won && pegsLeft > 1) return undefined;
    const result = { won, pegsLeft, aided: Boolean(aided) };
    return won && isCount(moves) && moves > 0 ? { ...result, moves } : result;
  },
  write: ({ won, pegsLeft, aided, moves }) => ({ won, pegsLeft, aided, moves }),
};

export function recordKey(recipe: Recipe, start: Position): string {
  if (recipe.type !== 'random') return formatCode(start);
  const goal = typeof recipe.goal === 'number' ? start.board.holes[recipe.goal].name : recipe.goal;
  const key = `random:${recipe.board}:${recipe.pegs}:${goal}:${recipe.difficulty ?? ''}`;
  return recipe.shape ? `${key}:${recipe.shape}` : key;
}

export function resultOf(run: Run): Result {
  const won = run.status === 'won';
  return {
    won,
    pegsLeft: countPegs(run.position),
    aided: run.aided,
    moves: won ? run.moves : undefined,
  };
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

/** A win is best. Otherwise fewer pegs are better. Then no help is, and then fewer moves are. */
export function isBetter(result: Result, best: Result): boolean {
  if (result.won !== best.won) return result.won;
  if (result.pegsLeft !== best.pegsLeft) return result.pegsLeft < best.pegsLeft;
  if (result.aided !== best.aided) return best.aided;
  return result.won && (result.moves ?? Infinity) < (best.moves ?? Infinity);
}
