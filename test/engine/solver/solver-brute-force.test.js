import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play, solve } from 'peg-solitaire-element/engine';
import { makeRandom } from '../support/solver-boards.js';
import { randomBoard } from '../support/solver-oracle.js';

/** Compares each goal, and none, and counts the verdicts that took over `tally.beyond` nodes. */
function compareGoals(board, pegs, goals, tally) {
  const finishes = board.finishes(pegs);
  for (const goal of [null, ...goals]) {
    const code = board.code(pegs, goal);
    const winnable = goal === null ? finishes.size > 0 : finishes.has(goal);
    const early = solve(code, { maxNodes: tally.beyond });
    const { verdict, solution } = early.verdict === 'unknown' ? solve(code) : early;
    assert.equal(verdict, winnable ? 'winnable' : 'lost', code);
    if (winnable) {
      const end = play(code, solution).split(':')[1].replace(/[^xo]/g, '');
      assert.equal(end.replaceAll('o', ''), 'x', code);
      if (goal !== null) assert.equal(end.indexOf('x'), goal, code);
    }
    if (early.verdict === 'unknown') tally[verdict]++;
  }
}

// Position class settles most goals at once on a square lattice, and none on a diagonal one.
for (const [lattice, pegCount, rounds, goalStride] of [
  ['square', 15, 60, 1],
  ['triangular', 12, 25, 3],
  ['diagonal', 9, 16, 6],
]) {
  test(`${lattice}: scattered pegs on small, gappy boards agree with brute force`, () => {
    const random = makeRandom(1);
    const tally = { beyond: 0, winnable: 0, lost: 0 };
    for (let round = 0; round < rounds * 5; round++) {
      const board = randomBoard(random, lattice, 1 + random(5), 1 + random(4), random(40));
      const pegs = Array.from({ length: board.size }, (_, hole) => hole === 0 || random(3) > 0);
      compareGoals(board, pegs, pegs.keys(), tally);
    }
    assert.ok(tally.winnable > 5 && tally.lost > 5, JSON.stringify(tally));
  });

  test(`${lattice}: near misses on boards of up to 64 holes agree with brute force`, () => {
    const random = makeRandom(2);
    // By then the search has studied a position, and pagodas and bans are in play.
    const tally = { beyond: 600, winnable: 0, lost: 0 };
    for (let round = 0; round < rounds; round++) {
      const board = randomBoard(random, lattice, 4 + random(9), 4 + random(6), random(25));
      const pegs = board.buildBackwards(random, pegCount + 1);
      board.playOne(random, pegs);
      compareGoals(
        board,
        pegs,
        [...pegs.keys()].filter((hole) => (hole + round) % goalStride === 0),
        tally,
      );
    }
    assert.ok(tally.winnable > 5 && tally.lost > 5, JSON.stringify(tally));
  });
}
