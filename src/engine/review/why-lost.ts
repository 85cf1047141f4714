import type { Position } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import { prove } from '../prove.js';
import { colouringsOf, finishesAllowed } from './colours.js';
import { strandedPegs } from './stranded.js';

/** Why a position is lost. The first three reasons are ones that a person can check. */
export type Loss =
  /** One peg can be left on these holes, but not on the ring. */
  | { reason: 'ring'; holes: number[] }
  | { reason: 'colours'; holes?: undefined }
  | { reason: 'stranded'; holes: number[] }
  | { reason: 'search'; holes?: undefined };

/** Gives `null` unless the position is proven lost. */
export function* whyLost(position: Position): Work<Loss | null> {
  const { verdict } = yield* prove(position);
  if (verdict === 'winnable') return null;

  const finishes = verdict === 'lost' ? yield* finishesOffTheRing(position) : [];
  if (finishes.length) return { reason: 'ring', holes: finishes };
  if (!finishesAllowed(position, colouringsOf(position)).length) return { reason: 'colours' };
  const stranded = yield* strandedPegs(position);
  if (stranded.length) return { reason: 'stranded', holes: stranded };
  return verdict === 'lost' ? { reason: 'search' } : null;
}

function* finishesOffTheRing(position: Position): Work<number[]> {
  const free = { ...position, goal: null };
  if (position.goal === null || !(yield* prove(free)).solution) return [];
  const finishes = [];
  for (const goal of finishesAllowed(free, colouringsOf(free))) {
    if ((yield* prove({ ...position, goal })).solution) finishes.push(goal);
  }
  return finishes;
}
