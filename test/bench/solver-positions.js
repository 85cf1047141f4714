/** Seeded positions that have nothing to do with test/data/positions.tsv. */
import { legalJumps, play, solve } from 'peg-solitaire-element/engine';
import { parseCode } from '../../.build/src/core/rules/code.js';
import {
  FULL_BOARDS,
  fullBoard,
  makeRandom,
  withVacancy,
} from '../engine/support/solver-boards.js';

export const FRESH_BOARDS = {
  english: FULL_BOARDS.english,
  european: FULL_BOARDS.european,
  triangle21: FULL_BOARDS.triangle21,
  diamond: FULL_BOARDS.diamond,
  wiegleb: FULL_BOARDS.wiegleb,
  'square 8 by 8': fullBoard('square', Array(8).fill(8)),
  'diagonal 7 by 7': fullBoard('diagonal', Array(7).fill(7)),
  'triangular, side 9': fullBoard('triangular', [1, 2, 3, 4, 5, 6, 7, 8, 9]),
};

export function freshPositions(name, count) {
  const random = makeRandom(1);
  const full = FRESH_BOARDS[name];
  const { holes } = parseCode(full).board;
  const codes = [];
  while (codes.length < count) {
    let code = withVacancy(full, random(holes.length));
    if (random(8)) code += `:${holes[random(holes.length)].name}`;
    // What position class rules out needs no search, and would flatter the figures.
    if (solve(code, { maxNodes: 0 }).verdict === 'lost') continue;
    for (let left = random(13); left > 0; left--) {
      const jumps = legalJumps(code);
      if (jumps.length) code = play(code, [jumps[random(jumps.length)]]);
    }
    codes.push(code);
  }
  return codes;
}
