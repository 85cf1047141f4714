import { type Figures, analyze } from '../generator/analyze.js';
import type { Challenge } from '../generator/challenge.js';
import { generate } from '../generator/generate.js';
import { MAX_GRADED_PEGS } from '../generator/grading.js';
import { prove, proveShortest } from '../generator/prove.js';
import type { Recipe } from '../generator/settings.js';
import { parseCode } from '../rules/code.js';
import { countPegs } from '../rules/position.js';
import { Problem } from '../rules/problem.js';
import type { Proof } from '../rules/verdict.js';
import type { Work } from '../rules/work.js';
import type { Shortest } from '../solver/shortest/shortest.js';
import { DEFAULT_MAX_NODES } from '../solver/solve.js';

export type SheetChallenge = Challenge & { figures?: Figures };

/** The long computations. Arguments and results can be sent to and from a worker. */
export const JOBS = {
  solve: (code: string, effort: number): Work<Proof> =>
    prove(parseCode(code), Math.ceil(effort * DEFAULT_MAX_NODES)),

  shortest: (code: string): Work<Shortest> => proveShortest(parseCode(code)),

  generate,

  *sheet(recipe: Recipe, count: number): Work<SheetChallenge[]> {
    const challenges: SheetChallenge[] = yield* generate(recipe, count);
    for (const challenge of challenges) challenge.figures ??= yield* figuresIfCountable(challenge);
    return challenges;
  },
};

/** Figures are an extra, so a challenge that is too large to count goes without them. */
function* figuresIfCountable({ start }: Challenge): Work<Figures | undefined> {
  if (countPegs(start) > MAX_GRADED_PEGS) return undefined;
  try {
    return yield* analyze(start);
  } catch (error) {
    if (error instanceof Problem && error.code === 'tooLargeToCount') return undefined;
    throw error;
  }
}

export type JobName = keyof typeof JOBS;
export type JobResult<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Work<infer Result> ? Result : never;
