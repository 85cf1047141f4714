import type { Jump } from '../../core/rules/board.js';
import { parseCode } from '../../core/rules/code.js';
import type { Proof } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import { faultOfSpecial } from '../daily/day.js';
import type { Challenge } from '../generator/challenge.js';
import { generate } from '../generator/generate.js';
import { prove, proveShortest } from '../prove.js';
import { type BestFinish, bestFinish } from '../review/best-finish.js';
import {
  type MarkedJump,
  type Review,
  type ReviewSoFar,
  markJumps,
  review,
} from '../review/review.js';
import { REVIEW_NODES } from '../review/searches.js';
import { type Loss, plainReason } from '../review/why-lost.js';
import { type SheetChallenge, withKeyFacts } from '../sheets/key-facts.js';
import type { SeriesRecipe, SheetRecipe } from '../sheets/sheet-recipe.js';
import { challengesOf, lastReplacement } from '../sheets/sheet.js';
import type { Shortest } from '../solver/shortest/shortest.js';
import { DEFAULT_MAX_NODES } from '../solver/solve.js';

/** The long computations. Arguments and results can be sent to and from a worker. */
export const JOBS = {
  solve: (code: string, effort: number): Work<Proof> =>
    prove(parseCode(code), Math.ceil(effort * DEFAULT_MAX_NODES)),

  shortest: (code: string): Work<Shortest> => proveShortest(parseCode(code)),

  review: (code: string, jumps: readonly Jump[]): Work<Review, ReviewSoFar> =>
    review(parseCode(code), jumps),

  markJumps: (code: string, jumps: readonly Jump[], first: number): Work<MarkedJump[]> =>
    markJumps(parseCode(code), jumps, first),

  /** For a position that is proven lost. */
  plainReason: (code: string): Work<Loss | null> => plainReason(parseCode(code), true),

  bestFinish: (code: string): Work<BestFinish> => bestFinish(parseCode(code), REVIEW_NODES),

  faultOfSpecial,

  generate,

  /** Its progress counts each challenge as it is made, and then each again as its key is. */
  *sheet(recipe: SheetRecipe): Work<SheetChallenge[]> {
    const made = yield* challengesOf(recipe);
    const challenges: SheetChallenge[] = [];
    for (const challenge of made) {
      yield made.length + challenges.length;
      challenges.push(yield* withKeyFacts(challenge));
    }
    return challenges;
  },

  *replacement(recipe: SeriesRecipe, onSheet: readonly Challenge[]): Work<SheetChallenge> {
    return yield* withKeyFacts(yield* lastReplacement(recipe, onSheet));
  },
};
