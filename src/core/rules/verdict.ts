import type { Jump } from './board.js';

/** `unknown` means that the search ran out of budget; the other two are proven. */
export type Verdict = 'winnable' | 'lost' | 'unknown';

export type Proof =
  { verdict: 'winnable'; solution: Jump[] } | { verdict: 'lost' | 'unknown'; solution?: undefined };
