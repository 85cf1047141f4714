/**
 * A win without help goes up two levels at the first try, and one at the second. Asking for an
 * easier puzzle goes down two.
 */
import { TOP_LEVEL } from '../../engine/practice/levels.js';

const TRIES_THAT_RISE = 2;
const FALL = 2;

/** How the puzzle of a level has gone so far. */
export interface Effort {
  readonly level: number;
  /** The tries that were given up, or came to a dead end. */
  readonly misses: number;
  readonly helped: boolean;
}

export function levelAfterWin({ level, misses, helped }: Effort): number {
  const rise = helped ? 0 : Math.max(0, TRIES_THAT_RISE - misses);
  return Math.min(level + rise, TOP_LEVEL);
}

export function easierLevel(level: number): number {
  return Math.max(level - FALL, 1);
}
