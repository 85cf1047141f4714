/**
 * The best result for each fixed puzzle, and for each kind of random challenge.
 *
 *     key    peg-solitaire:record:CODE
 *            peg-solitaire:record:random:BOARD:PEGS:GOAL:DIFFICULTY
 *     value  { version: 1, won, pegsLeft, aided }
 *
 * GOAL is `any`, `ringed` or a hole's name. DIFFICULTY is empty for an ungraded challenge.
 */
import type { Run } from '../game/run.js';
import type { Recipe } from '../generator/settings.js';
import { formatCode } from '../rules/code.js';
import { type Position, countPegs } from '../rules/position.js';
import type { Store } from './store.js';
import { type Format, VersionedStore, isCount } from './versioned-store.js';

export interface Result {
  readonly won: boolean;
  readonly pegsLeft: number;
  readonly aided: boolean;
}

const FORMAT: Format<Result> = {
  sort: 'record',
  version: 1,
  read({ won, pegsLeft, aided }) {
    if (typeof won !== 'boolean' || !isCount(pegsLeft) || pegsLeft < 1) return undefined;
    return won && pegsLeft > 1 ? undefined : { won, pegsLeft, aided: Boolean(aided) };
  },
  write: ({ won, pegsLeft, aided }) => ({ won, pegsLeft, aided }),
};

export function recordKey(recipe: Recipe, start: Position): string {
  if (recipe.type !== 'random') return formatCode(start);
  const goal = typeof recipe.goal === 'number' ? start.board.holes[recipe.goal].name : recipe.goal;
  return `random:${recipe.board}:${recipe.pegs}:${goal}:${recipe.difficulty ?? ''}`;
}

export function resultOf(run: Run): Result {
  return { won: run.status === 'won', pegsLeft: countPegs(run.position), aided: run.aided };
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

  isBest(key: string, result: Result): boolean {
    const best = this.#items.get(key);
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

/** A win is best. Otherwise fewer pegs are better. Of two equal results, the unaided one is. */
function isBetter(result: Result, best: Result): boolean {
  if (result.won !== best.won) return result.won;
  if (result.pegsLeft !== best.pegsLeft) return result.pegsLeft < best.pegsLeft;
  return best.aided && !result.aided;
}
