import { countPegs } from '../rules/position.js';
import { Problem } from '../rules/problem.js';
import type { Work } from '../rules/work.js';
import { type Figures, analyze } from './analyze.js';
import type { Challenge } from './challenge.js';
import { MAX_GRADED_PEGS } from './grading.js';

/** What a sheet's key says of a challenge. Each is absent where it is too much work to prove. */
export interface KeyFacts {
  figures?: Figures;
}

export type SheetChallenge = Challenge & KeyFacts;

export function* withKeyFacts(challenge: SheetChallenge): Work<SheetChallenge> {
  return { ...challenge, figures: challenge.figures ?? (yield* figuresIfCountable(challenge)) };
}

function* figuresIfCountable({ start }: Challenge): Work<Figures | undefined> {
  if (countPegs(start) > MAX_GRADED_PEGS) return undefined;
  try {
    return yield* analyze(start);
  } catch (error) {
    if (error instanceof Problem && error.code === 'tooLargeToCount') return undefined;
    throw error;
  }
}
