import type { Challenge } from '../generator/challenge.js';
import { generate } from '../generator/generate.js';
import { type SheetChallenge, withKeyFacts } from '../sheets/key-facts.js';
import { prove, proveShortest } from '../prove.js';
import type { SeriesOrder, SheetOrder } from '../sheets/sheet-recipe.js';
import { challengesOf, lastReplacement } from '../sheets/sheet.js';
import { parseCode } from '../../core/rules/code.js';
import type { Proof } from '../../core/rules/verdict.js';
import type { Work } from '../../core/work.js';
import type { Shortest } from '../solver/shortest/shortest.js';
import { DEFAULT_MAX_NODES } from '../solver/solve.js';

/** The long computations. Arguments and results can be sent to and from a worker. */
export const JOBS = {
  solve: (code: string, effort: number): Work<Proof> =>
    prove(parseCode(code), Math.ceil(effort * DEFAULT_MAX_NODES)),

  shortest: (code: string): Work<Shortest> => proveShortest(parseCode(code)),

  generate,

  /** Its progress counts each challenge as it is made, and then each again as its key is. */
  *sheet(order: SheetOrder): Work<SheetChallenge[]> {
    const made = yield* challengesOf(order);
    const challenges: SheetChallenge[] = [];
    for (const challenge of made) {
      yield made.length + challenges.length;
      challenges.push(yield* withKeyFacts(challenge));
    }
    return challenges;
  },

  *replacement(order: SeriesOrder, onSheet: readonly Challenge[]): Work<SheetChallenge> {
    return yield* withKeyFacts(yield* lastReplacement(order, onSheet));
  },
};

export type JobName = keyof typeof JOBS;
export type JobResult<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Work<infer Result> ? Result : never;
