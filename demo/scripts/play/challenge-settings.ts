import { EngineThread } from '../engine-thread.js';
import { DIFFICULTIES, countPegs, parseCode } from '../rules.js';

const engine = new EngineThread();

/**
 * Settings that make a random challenge again, so that after a reload it still has its seed, its
 * record and a New game of its kind. A game does not tell its level or shape, so each is tried.
 * Undefined if none fits, or if another challenge is asked about first.
 */
export async function challengeSettings({ puzzle, seed }) {
  engine.cancel();
  for (const settings of candidates(parseCode(puzzle), seed)) {
    try {
      if ((await engine.puzzleFor(settings)) === puzzle) return settings;
    } catch (error) {
      // A code means only that these settings do not go together.
      if (!error.code) return undefined;
    }
  }
  return undefined;
}

function* candidates(start, seed) {
  const known = {
    board: start.board.name,
    'start-size': `${countPegs(start)}`,
    ...(start.goal !== null && { goal: 'ringed' }),
    seed,
  };
  for (const shape of [{}, { shape: 'symmetric' }]) {
    yield { ...known, ...shape };
    for (const difficulty of DIFFICULTIES) yield { ...known, ...shape, difficulty };
  }
}
