import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, generateSheet, legalJumps, play } from 'peg-solitaire-element/engine';
import { readSheetRecipe } from '../../.build/src/engine/sheets/sheet-recipe.js';
import { JOBS } from '../../.build/src/engine/jobs/jobs.js';
import { formatJump } from '../../.build/src/core/rules/board.js';
import { countMoves } from '../../.build/src/core/rules/moves.js';
import { formatCode } from '../../.build/src/core/rules/code.js';
import { runToEnd } from '../../.build/src/core/work.js';
import { PUBLISHED_FINISHES, PUBLISHED_PARS } from '../engine/support/known-results.js';
import { goalOf, pegCount } from '../engine/support/puzzles.js';

const sheetOf = (puzzle) => runToEnd(JOBS.sheet(readSheetRecipe({ puzzle }, 1)));

test('a challenge on a sheet comes with its figures', () => {
  const [{ figures }] = sheetOf('square:oxxo');
  assert.deepEqual(figures, { solutions: 2n, chance: 1, firstJumps: 2, winningFirstJumps: 2 });
});

test('a challenge that is too large to count comes without them', () => {
  const puzzle = 'diagonal:oooooooo/oooooooo/ooxxxxoo/ooxxxxoo/ooxxxxoo/ooxxxooo/oooooooo/oooooooo';
  const [{ start, solution, figures }] = sheetOf(puzzle);
  assert.equal(formatCode(start), puzzle);
  const line = solution.map((jump) => formatJump(start.board, jump));
  assert.ok(check(puzzle, line.join(', ')).solved);
  assert.equal(figures, undefined);
});

/** Each has a win that plays one jump twice. */
const WITH_A_JUMP_TWICE = [
  'english:ooo/xoo/ooxoxoo/ooooooo/ooxoxoo/oxx/ooo:e4',
  'english:ooo/oxx/oxoxxxx/ooooooo/ooooooo/ooo/ooo:c4',
];

const finishesOf = ({ start, finishes }) => finishes?.map((hole) => start.board.holes[hole].name);

/** Every winning sequence, with nothing remembered and nothing pruned. */
function allWins(puzzle, played = []) {
  if (pegCount(puzzle) === 1) {
    return [undefined, played.at(-1).to].includes(goalOf(puzzle)) ? [played] : [];
  }
  return legalJumps(puzzle).flatMap((jump) => allWins(play(puzzle, [jump]), [...played, jump]));
}

test('the key’s facts are those that listing every win gives', () => {
  const kinds = [{}, { goal: 'ringed' }, { board: 'triangle' }];
  const puzzles = kinds
    .flatMap((kind) => generateSheet({ ...kind, startSize: 7, count: 12, seed: 'key' }))
    .map(({ puzzle }) => puzzle);
  const seen = new Set();
  for (const puzzle of [...puzzles, ...WITH_A_JUMP_TWICE]) {
    const [challenge] = sheetOf(puzzle);
    const wins = allWins(puzzle);
    const bags = new Set(wins.map((win) => `${win.map(({ from, to }) => `${from}-${to}`).sort()}`));
    const finishes = new Set(wins.map((win) => win.at(-1).to));
    const line = challenge.parLine.map((jump) => formatJump(challenge.start.board, jump));
    assert.equal(challenge.hasOneSetOfJumps, bags.size === 1, puzzle);
    assert.deepEqual(finishesOf(challenge).sort(), [...finishes].sort(), puzzle);
    assert.deepEqual(
      check(puzzle, line.join(', ')),
      { solved: true, pegsLeft: 1, moves: Math.min(...wins.map(countMoves)) },
      puzzle,
    );
    if (wins.length > 1)
      seen.add(
        bags.size === 1 ? 'reordered' : finishes.size === 1 ? 'other jumps' : 'other finish',
      );
  }
  assert.equal(seen.size, 3);
});

test('the key has the published finishes of full boards', () => {
  for (const board of ['triangle', 'english']) {
    for (const [vacancy, finishes] of Object.entries(PUBLISHED_FINISHES[board])) {
      const [{ puzzle }] = generateSheet({ board, startSize: 'full', vacancy });
      assert.equal(finishesOf(sheetOf(puzzle)[0])?.join(' '), finishes, puzzle);
    }
  }
});

test('the key has the published pars', () => {
  for (const [puzzle, par] of PUBLISHED_PARS) {
    assert.equal(countMoves(sheetOf(puzzle)[0].parLine), par, puzzle);
  }
});

test('the key leaves out what it cannot prove', () => {
  const [{ puzzle }] = generateSheet({ board: 'wiegleb', startSize: 40, count: 1, seed: 'a' });
  const [{ parLine, finishes, hasOneSetOfJumps }] = sheetOf(puzzle);
  assert.deepEqual([parLine, finishes, hasOneSetOfJumps], [undefined, undefined, undefined]);
});
