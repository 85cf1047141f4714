import { isLattice } from '../../core/rules/code.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import { generate } from '../generator/generate.js';
import { readWinnable } from '../settings.js';
import { analyze } from './analyze.js';
import { type Difficulty, MAX_GRADED_PEGS, candidateCount } from './grading.js';

/** More than the generator picks from, so that the bounds between levels are steadier. */
const SAMPLES_PER_CANDIDATE = 3;
/** The generator's easy and hard come from the ends of its ranking, and medium from the middle. */
const END_SHARE = 1 / 4;

/** For each kind of challenge, the chances measured so far. A cancelled rating leaves its share. */
const samples = new Map<string, number[]>();

/**
 * Rates a puzzle by its rank among random challenges of its board and size. `chance` is that of
 * winning it by random play. Undefined where the generator has no such levels.
 */
export function* rate(position: Position, chance: number): Work<Difficulty | undefined> {
  const board = position.board.name;
  const pegs = countPegs(position);
  if (isLattice(board) || pegs > MAX_GRADED_PEGS) return undefined;
  const chances = yield* sampleOf(board, pegs, position.goal === null ? 'any' : 'ringed');
  const areFew = (others: number[]): boolean => others.length < END_SHARE * chances.length;
  if (areFew(chances.filter((other) => other > chance))) return 'easy';
  return areFew(chances.filter((other) => other < chance)) ? 'hard' : 'medium';
}

/** The seeds are fixed, so that a puzzle always gets the same level. */
function* sampleOf(board: string, startSize: number, goal: string): Work<number[]> {
  const key = `${board} ${startSize} ${goal}`;
  const chances = samples.get(key) ?? [];
  samples.set(key, chances);
  for (let i = chances.length; i < SAMPLES_PER_CANDIDATE * candidateCount(startSize); i++) {
    const [{ start }] = yield* generate(
      readWinnable({ board, startSize, goal, seed: `sample ${i}` }),
      1,
    );
    chances[i] = (yield* analyze(start)).chance;
  }
  return chances;
}
