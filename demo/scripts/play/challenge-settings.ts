import { parseCode } from '../../../src/core/rules/code.js';
import { type Position, countPegs } from '../../../src/core/rules/position.js';
import { DIFFICULTIES } from '../../../src/engine/difficulty/grading.js';
import type { Query } from '../../../src/hosts/embed/query.js';
import { runJob } from '../jobs/run.js';
import { isBadInput } from '../problems.js';

/**
 * Settings that make a random challenge again, so that after a reload it still has its seed, its
 * record and a New game of its kind. A game does not tell its level or shape, so each is tried.
 * Undefined if none fits.
 */
export async function challengeSettings(
  puzzle: string,
  seed: string,
  signal: AbortSignal,
): Promise<Query | undefined> {
  for (const settings of candidates(parseCode(puzzle), seed)) {
    try {
      if ((await runJob('puzzle', [settings], { signal })) === puzzle) return settings;
    } catch (error) {
      // Bad input means only that these settings do not go together.
      if (!isBadInput(error)) throw error;
    }
  }
  return undefined;
}

function* candidates(start: Position, seed: string): Generator<Query> {
  const known = {
    board: start.board.name,
    'start-size': `${countPegs(start)}`,
    ...(start.goal !== null && { goal: 'ringed' }),
    seed,
  };
  for (const shaped of [known, { ...known, shape: 'symmetric' }]) {
    yield shaped;
    for (const difficulty of DIFFICULTIES) yield { ...shaped, difficulty };
  }
}
