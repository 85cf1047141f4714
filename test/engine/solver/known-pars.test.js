import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePuzzle } from 'peg-solitaire-element/engine';
import { assertSolves } from '../../../.build/src/engine/generator/challenge.js';
import { knownShortest } from '../../../.build/src/engine/known/known-pars.js';
import { CLASSIC_NAMES } from '../../../.build/src/core/rules/classics.js';
import { formatCode, parseCode } from '../../../.build/src/core/rules/code.js';
import { countMoves } from '../../../.build/src/core/rules/moves.js';
import { namedBoard } from '../../../.build/src/core/rules/named-boards.js';
import { bit, complement, pegHoles } from '../../../.build/src/core/rules/position.js';
import { symmetries } from '../../../.build/src/core/rules/symmetry.js';
import { knownLines } from '../../../.build/src/engine/known/known-lines.js';
import { PUBLISHED_PARS } from '../support/known-results.js';

/** The moves of the stored line, once it has been replayed. Without a line, Infinity. */
function storedPar(position) {
  const line = knownShortest(position);
  if (!line) return Infinity;
  assertSolves(position, line);
  return countMoves(line);
}

function orientations({ board, pegs, goal }) {
  return symmetries(board).map((image) => ({
    board,
    pegs: pegHoles({ board, pegs }).reduce((set, hole) => set | bit(image[hole]), 0n),
    goal: goal === null ? null : image[goal],
  }));
}

test('the stored lines have the published pars, in every orientation', () => {
  for (const [code, par] of PUBLISHED_PARS) {
    for (const position of orientations(parseCode(parsePuzzle(code)))) {
      assert.equal(storedPar(position), par, formatCode(position));
    }
  }
});

test('every classic has a line', () => {
  for (const name of CLASSIC_NAMES) assert.ok(storedPar(parseCode(parsePuzzle(name))) < Infinity);
});

for (const name of ['english', 'triangle', 'triangle21']) {
  test(`${name}: every solvable full start has a line, and any hole takes the best goal’s par`, () => {
    const board = namedBoard(name);
    for (const vacancy of board.holes.keys()) {
      const start = complement({ board, pegs: bit(vacancy), goal: null });
      const pars = board.holes.map((_, goal) => storedPar({ ...start, goal }));
      const games = knownLines(board).filter((line) => line.vacancy === vacancy);
      assert.deepEqual(
        pars.map((par) => par < Infinity),
        pars.map((_, goal) => games.some(({ finish }) => finish === goal)),
      );
      assert.equal(storedPar(start), Math.min(...pars));
    }
  });
}

test('other positions have none', () => {
  for (const code of [
    parsePuzzle('cross').replace(':d4', ''),
    'english:xxx/xox/xxxoxxx/xxxxxxx/xxxxxxx/xxx/xxx:d4',
    'european:oxx/xxxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxx/xxx',
    'triangular:o/xx/xxx/xxxx/xxxxx',
  ]) {
    assert.equal(knownShortest(parseCode(code)), undefined, code);
  }
});
