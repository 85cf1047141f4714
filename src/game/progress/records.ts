/**
 * The best result for each fixed puzzle, and for each kind of random challenge.
 *
 *     key    peg-solitaire:record:CODE
 *            peg-solitaire:record:random:BOARD:PEGS:GOAL:DIFFICULTY
 *            peg-solitaire:record:random:BOARD:PEGS:GOAL:DIFFICULTY:symmetric
 *     value  { version: 1, won, pegsLeft, aided, moves? }
 *
 * GOAL is `any`, `ringed` or a hole's name. DIFFICULTY is empty for an ungraded challenge. A win
 * may lack `moves`.
 */
import { formatCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import type { Format } from '../../platform/storage/format.js';
import { memoryStore } from '../../platform/storage/store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';
import { HELP_FORMAT, type Help, NO_HELP, mergeHelp } from './help.js';
import { type Result, betterResult, readResult } from './result.js';
import type { Shelf } from './results.js';

export const RECORD_FORMAT: Format<Result> = {
  sort: 'record',
  version: 1,
  read: ({ won, pegsLeft, aided, moves }) =>
    readResult({ won, pegsLeft, aided, moves: won && moves }),
  write: ({ won, pegsLeft, aided, moves }) => ({
    won,
    pegsLeft,
    aided,
    moves: won ? moves : undefined,
  }),
  merge: betterResult,
};

export function recordKey(recipe: Recipe, start: Position): string {
  if (recipe.type !== 'random') return formatCode(start);
  const goal = typeof recipe.goal === 'number' ? start.board.holes[recipe.goal].name : recipe.goal;
  const key = `random:${recipe.board}:${recipe.pegs}:${goal}:${recipe.difficulty ?? ''}`;
  return recipe.shape ? `${key}:${recipe.shape}` : key;
}

/** Where nothing is stored, the games of a page must still learn of one another's help. */
const pageStore = memoryStore();

/** For a game that stands alone. Random challenges share a record, which says nothing of this one. */
export function recordShelf(store: ElementStore, recipe: Recipe, start: Position): Shelf {
  const [puzzle, key] = [formatCode(start), recordKey(recipe, start)];
  const records = new VersionedStore(store, RECORD_FORMAT);
  const helpLists = (): VersionedStore<Help>[] =>
    (store.isKept ? [store] : [store, pageStore]).map(
      (one) => new VersionedStore(one, HELP_FORMAT),
    );
  return {
    store,
    get: () => ({
      ...helpLists().reduce((help, list) => mergeHelp(help, list.get(puzzle) ?? NO_HELP), NO_HELP),
      best: key === puzzle ? records.get(key) : undefined,
    }),
    add({ helps, cleared, best }) {
      for (const list of helps.length || cleared.length ? helpLists() : []) {
        list.merge(puzzle, { helps, cleared });
        list.removeSurplus();
      }
      return !best || records.merge(key, best);
    },
  };
}
