/**
 * A win in two tries without help goes up a level, or two if it took one try and no Undo. Asking for
 * an easier puzzle goes down two.
 */
import { TOP_LEVEL } from '../../engine/practice/levels.js';

const TRIES_THAT_RISE = 2;
const LEAP = 2;

/** How the puzzle of a level has gone so far. */
export interface Effort {
  readonly level: number;
  /** The tries that were given up. */
  readonly misses: number;
  readonly helped: boolean;
}

export function levelAfterWin({ level, misses, helped }: Effort, hasUndone = false): number {
  if (helped || misses >= TRIES_THAT_RISE) return level;
  return Math.min(level + (misses || hasUndone ? 1 : LEAP), TOP_LEVEL);
}

export function easierLevel(level: number): number {
  return Math.max(level - LEAP, 1);
}
