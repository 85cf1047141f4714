import type { Figures } from './analyze.js';
import type { Challenge } from '../generator/challenge.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Larger challenges take too long to count. */
export const MAX_GRADED_PEGS = 15;

// Every published seed depends on the numbers below.
const HARD_SHORTLIST = 3;
const SHORTLIST_SPREAD = 2;

/**
 * A graded challenge is picked from this many random ones. Large ones are slow to count, but differ
 * so much more from one another that fewer will do.
 */
export function candidateCount(pegs: number): number {
  return pegs <= 11 ? 25 : 7;
}

export interface MeasuredChallenge extends Challenge {
  figures: Figures;
}

export const easiestFirst = (a: MeasuredChallenge, b: MeasuredChallenge): number =>
  b.figures.chance - a.figures.chance;

export const firstJumpShare = ({ figures }: MeasuredChallenge): number =>
  figures.winningFirstJumps / figures.firstJumps;

/** Picks by rank in the chance that random play wins: `level` 0 is the easiest, 1 the hardest. */
export function pickByLevel(candidates: MeasuredChallenge[], level: number): MeasuredChallenge {
  const ranked = [...candidates].sort(easiestFirst);
  const chosen = ranked[Math.round(level * (ranked.length - 1))];
  if (level < 1) return chosen;

  // Of those about as hard as the hardest, take the one whose first jump is hardest to find.
  return ranked
    .slice(-HARD_SHORTLIST)
    .filter(({ figures }) => figures.chance <= SHORTLIST_SPREAD * chosen.figures.chance)
    .reduce((best, other) => (firstJumpShare(other) <= firstJumpShare(best) ? other : best));
}
