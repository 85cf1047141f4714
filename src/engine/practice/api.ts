import { freshSeed } from '../../core/random.js';
import type { NamedJump } from '../../core/rules/board.js';
import { countMoves } from '../../core/rules/moves.js';
import { readNumber, readText } from '../../core/setting-values.js';
import { runToEnd } from '../../core/work.js';
import { publish } from '../generator/published.js';
import { withPegErrors } from '../peg-error.js';
import { proveShortest } from '../prove.js';
import { TOP_LEVEL } from './levels.js';
import { practiceChallenge } from './practice.js';

export interface PracticePuzzle {
  puzzle: string;
  /** A win in `par` moves. */
  solution: NamedJump[];
  par: number;
}

/** A series and a turn. A longer number would not be exact. */
const SEED_PARTS = /^(.*?)(\d{0,15})$/s;

/**
 * A puzzle of a level from 1 to 20. Seeds that end in consecutive numbers give different ones.
 * A seed may give another puzzle in a later release.
 */
export function practicePuzzle(settings: {
  level: number;
  seed?: string | number | null;
}): PracticePuzzle {
  return withPegErrors(() => {
    const level = readNumber('level', readText('level', settings?.level), 1, TOP_LEVEL);
    const [, series, turn] = SEED_PARTS.exec(readText('seed', settings.seed) || freshSeed())!;
    const { start } = runToEnd(practiceChallenge(level, series, Number(turn)));
    // Puzzles this small are far within the search's budget.
    const best = runToEnd(proveShortest(start)).solution!;
    const { puzzle, solution } = publish({ start, solution: best }, undefined);
    return { puzzle, solution, par: countMoves(best) };
  });
}
