/** What a puzzle of each level is like. No published seed depends on these numbers. */

export interface Band {
  /** Random play should win one try in this many. */
  randomOdds: number;
  /** The same for the tidy player. */
  tidyOdds: number;
  fewestPegs: number;
  mostPegs: number;
  /** No figure comes twice in this many turns. Easy ones are too few for a hundred. */
  lots: number;
  /** With fewer legal jumps at each step, on average, a puzzle is too nearly forced for its level. */
  fewestChoices: number;
}

/** A puzzle is in its band when both its odds are within this factor of the level's. */
export const TOLERANCE = 1.45;

const LEVELS = [
  // random odds, tidy odds, fewest pegs, most pegs, lots
  [2.8, 1, 3, 4, 6],
  [11.3, 1.6, 5, 7, 20],
  [24, 2.9, 5, 8, 20],
  [36, 4.6, 6, 9, 50],
  [56, 7, 6, 9, 50],
  [85, 10.5, 6, 10, 100],
  [130, 15, 7, 11, 100],
  [200, 22, 7, 12, 100],
  [320, 32, 9, 13, 100],
  [500, 45, 9, 13, 100],
  [800, 64, 9, 13, 100],
  [1250, 90, 10, 13, 100],
  [2000, 125, 10, 14, 100],
  [3100, 180, 10, 14, 100],
  [4800, 250, 11, 14, 100],
  [7500, 350, 11, 14, 100],
  [11_500, 500, 11, 14, 100],
  [18_000, 700, 11, 14, 100],
  [28_000, 1000, 11, 14, 100],
  [43_000, 1400, 11, 14, 100],
];

export function bandOf(level: number): Band {
  const [randomOdds, tidyOdds, fewestPegs, mostPegs, lots] = LEVELS[level - 1];
  return { randomOdds, tidyOdds, fewestPegs, mostPegs, lots, fewestChoices: 2.5 + 0.15 * level };
}
