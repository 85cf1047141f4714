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

  const isProven = verdict === 'lost';
  return (yield* plainReason(position, isProven)) ?? (isProven ? { reason: 'search' } : null);
}

/** A reason that a person can check. The ring is one only where the position is proven lost. */
export function* plainReason(position: Position, isProven: boolean): Work<Loss | null> {
  const finishes = isProven ? yield* finishesOffTheRing(position) : [];
  if (finishes.length) return { reason: 'ring', holes: finishes };
  if (!finishesAllowed(position, colouringsOf(position)).length) return { reason: 'colours' };
  const stranded = yield* strandedPegs(position);
  return stranded.length ? { reason: 'stranded', holes: stranded } : null;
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
