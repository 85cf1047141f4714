import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { check, generate, shortest, solve } from 'peg-solitaire-element/engine';
import { parseCode } from '../../../.build/src/core/rules/code.js';
import { runToEnd } from '../../../.build/src/core/work.js';
import { searchContext } from '../../../.build/src/engine/solver/context.js';
import { Sieve } from '../../../.build/src/engine/solver/shortest/sieve.js';
import { solve as search } from '../../../.build/src/engine/solver/solve.js';
import { toWords } from '../../../.build/src/engine/solver/words.js';
import { PUBLISHED_PARS } from '../support/known-results.js';
import { ENGLISH, HOLES, printed, rejects } from '../support/puzzles.js';
import { makeRandom } from '../support/solver-boards.js';
import { randomBoard } from '../support/solver-oracle.js';

function assertWinsIn(code, { solution, moves }) {
  assert.deepEqual(check(code, printed(solution)), { solved: true, pegsLeft: 1, moves }, code);
}

function assertPar(code, par) {
  const result = shortest(code);
  if (par === Infinity) return assert.deepEqual(result, { verdict: 'lost', proven: true }, code);
  assert.deepEqual([result.verdict, result.moves, result.proven], ['winnable', par, true], code);
  assertWinsIn(code, result);
}

/** Compares no goal, and a few of the finishes. Returns how many pars beat the first solution. */
function compareGoals(board, pegs, random) {
  const finishes = [...board.finishes(pegs)];
  const goals = [null, random(board.size), finishes[random(finishes.length)] ?? null];
  return [...new Set(goals)].filter((goal) => {
    const code = board.code(pegs, goal);
    const par = board.fewestMoves(pegs, goal);
    assertPar(code, par);
    return par < Infinity && par < check(code, printed(solve(code).solution)).moves;
  }).length;
}

for (const [lattice, pegCount] of [
  ['square', 12],
  ['triangular', 10],
  ['diagonal', 8],
]) {
  describe(`on a ${lattice} lattice, shortest agrees with brute force`, () => {
    it('on gappy boards of up to 64 holes', () => {
      const random = makeRandom(3);
      let improved = 0;
      for (let round = 0; round < 40; round++) {
        const board = randomBoard(random, lattice, 3 + random(9), 3 + random(7), random(25));
        improved += compareGoals(board, board.buildBackwards(random, pegCount), random);
      }
      assert.ok(improved > 20, `${improved}`);
    });

    it('on small, crowded boards, where regions are full and starts are often symmetric', () => {
      const random = makeRandom(4);
      let improved = 0;
      for (let round = 0; round < 60; round++) {
        const board = randomBoard(
          random,
          lattice,
          3 + random(2),
          lattice === 'diagonal' ? 3 : 3 + random(2),
          15 * random(2),
        );
        const gaps = [random(board.size), random(board.size)];
        if (round % 2) gaps.push(...gaps.map((hole) => board.size - 1 - hole));
        const pegs = Array.from({ length: board.size }, (_, hole) => !gaps.includes(hole));
        if (pegs.includes(true)) improved += compareGoals(board, pegs, random);
      }
      assert.ok(improved > 3, `${improved}`);
    });
  });

  // Positions that are small enough for brute force seldom give the sieve anything to study.
  it(`on a ${lattice} lattice, the sieve stops no jump of a win, whatever it has studied`, () => {
    const random = makeRandom(5);
    const wordsOf = (pegs) => toWords([...pegs.keys()].filter((hole) => pegs[hole]));
    let stopped = 0;
    for (let round = 0; round < 20; round++) {
      const board = randomBoard(random, lattice, 5 + random(7), 5 + random(5), random(25));
      const pegs = board.buildBackwards(random, 18);
      const position = parseCode(board.code(pegs, null));
      const { jumps } = position.board;
      const sieve = new Sieve(searchContext(position, {}));
      for (let i = 0; i < 100; i++) sieve.study(...wordsOf(board.buildBackwards(random, 8)));
      for (const jump of runToEnd(search(position)).solution) {
        for (const hole of Object.values(jump)) pegs[hole] = !pegs[hole];
        sieve.load(...wordsOf(pegs));
        assert.ok(sieve.allows(jumps.indexOf(jump)), board.code(pegs, null));
        stopped += jumps.filter((_, other) => !sieve.allows(other)).length;
      }
    }
    assert.ok(stopped > 100, `${stopped}`);
  });
}

describe('shortest', () => {
  it('finds every par of test/data/par.tsv', () => {
    const text = readFileSync(new URL('../../data/par.tsv', import.meta.url), 'utf8');
    for (const line of text.trim().split('\n')) {
      const [code, par] = line.split('\t');
      assertPar(code, Number(par));
    }
  });

  it('needs as few moves on triangles of side 4, 5 and 6 as OEIS A127500 (Bell) says', () => {
    const fewestMoves = (side) => {
      const rows = Array.from({ length: side }, (_, row) => 'x'.repeat(row + 1)).join('/');
      const starts = [...rows.matchAll(/x/g)].map(
        ({ index }) => `triangular:${rows.slice(0, index)}o${rows.slice(index + 1)}`,
      );
      const results = starts.map((start) => shortest(start));
      assert.ok(results.every(({ proven }) => proven));
      return Math.min(...results.map(({ moves = Infinity }) => moves));
    };
    assert.deepEqual([4, 5, 6].map(fewestMoves), [5, 9, 9]);
  });

  it('finds the published pars of the triangles and the classics', () => {
    for (const [code, par] of PUBLISHED_PARS) if (!code.startsWith('english')) assertPar(code, par);
  });

  it('proves that Bergholt’s 18 moves cannot be beaten', () => assertPar(`${ENGLISH}:d4`, 18));

  it('proves a challenge of 20 pegs on every board that has room for one', () => {
    for (const board of Object.keys(HOLES).filter((name) => HOLES[name] > 20)) {
      const { puzzle } = generate({ board, startSize: 20, goal: 'any', seed: 'par' });
      const result = shortest(puzzle);
      assert.ok(result.proven, puzzle);
      assertWinsIn(puzzle, result);
    }
  });

  it('needs no moves for a puzzle that is won', () => {
    const result = shortest('square:oxo');
    assert.deepEqual(result, { verdict: 'winnable', solution: [], moves: 0, proven: true });
  });

  it('gives a solution whenever solve does, and calls only the par proven', () => {
    const outcomes = new Set();
    for (let maxNodes = 1; maxNodes < 1e6; maxNodes *= 2) {
      const result = shortest('arrow', { maxNodes });
      assert.equal(result.verdict, solve('arrow', { maxNodes }).verdict);
      if (result.solution) assertWinsIn('arrow', result);
      if (result.proven) assert.equal(result.moves, 9);
      outcomes.add(`${result.verdict} ${result.proven}`);
    }
    assert.deepEqual([...outcomes], ['unknown false', 'winnable false', 'winnable true']);
  });

  it('refuses a bad budget', () => {
    rejects(() => shortest('cross', { maxNodes: -1 }), 'badNumber', /maxNodes/);
  });
});
