import { analyze, generate } from '../../entries/engine.js';
import { MAX_GRADED_PEGS, candidateCount, countPegs, isLattice, parseCode } from '../../../demo/scripts/rules.js';

/** More than the generator picks from, so that the bounds between levels are steadier. */
const SAMPLES_PER_CANDIDATE = 3;
/** The generator's easy and hard come from the ends of its ranking, and medium from the middle. */
const END_SHARE = 1 / 4;

const samples = new Map();

/**
 * `easy`, `medium` or `hard`, by a puzzle's rank among random challenges of its board and size.
 * Undefined where the generator has no such levels.
 */
export function difficultyOf(code, chance) {
  const position = parseCode(code);
  const board = position.board.name;
  const startSize = countPegs(position);
  if (isLattice(board) || startSize > MAX_GRADED_PEGS) return undefined;
  const chances = sampleOf({ board, startSize, goal: position.goal === null ? 'any' : 'ringed' });
  const isRare = (test) => chances.filter(test).length < END_SHARE * chances.length;
  if (isRare((other) => other > chance)) return 'easy';
  return isRare((other) => other < chance) ? 'hard' : 'medium';
}

/** The seeds are fixed, so that a puzzle always gets the same level. */
function sampleOf(kind) {
  const key = JSON.stringify(kind);
  if (!samples.has(key)) {
    const length = SAMPLES_PER_CANDIDATE * candidateCount(kind.startSize);
    const chanceOf = (_, i) => analyze(generate({ ...kind, seed: `sample ${i}` }).puzzle).chance;
    samples.set(key, Array.from({ length }, chanceOf));
  }
  return samples.get(key);
}
