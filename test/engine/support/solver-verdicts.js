import assert from 'node:assert/strict';
import { legalJumps, play, solve } from 'peg-solitaire-element/engine';
import { ENGLISH, assertSolved, squareShape } from './puzzles.js';

/** The verdict, which must be a decision, and must come with a solution that replays if a win. */
export function isWinnable(code) {
  const { verdict, solution } = solve(code);
  assert.notEqual(verdict, 'unknown', code);
  assert.equal(solution !== undefined, verdict === 'winnable', code);
  if (solution) assertSolved({ puzzle: code, solution });
  return verdict === 'winnable';
}

/** After each jump of the central game, how many positions can be won, up to symmetry. */
export function countWinnableOpenings(jumps) {
  let layer = [`${ENGLISH}:d4`];
  return Array.from({ length: jumps }, () => {
    const next = layer.flatMap((code) => legalJumps(code).map((jump) => play(code, [jump])));
    layer = [...new Map(next.map((code) => [squareShape(code), code])).values()].filter(isWinnable);
    return layer.length;
  });
}
