import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PegError, check, practicePuzzle } from 'peg-solitaire-element/engine';
import { formatCode, parseCode } from '../../../.build/src/core/rules/code.js';
import { pegHoles } from '../../../.build/src/core/rules/position.js';
import { symmetries } from '../../../.build/src/core/rules/symmetry.js';
import { runToEnd } from '../../../.build/src/core/work.js';
import { survey } from '../../../.build/src/engine/difficulty/analyze.js';
import { TOLERANCE, bandOf } from '../../../.build/src/engine/practice/bands.js';
import { practiceChallenge } from '../../../.build/src/engine/practice/practice.js';
import { tidyPlay } from '../../../.build/src/engine/practice/tidy-player.js';
import { figureOf, measure, median, range, shareOf, sunday } from './measures.js';

const LEVELS = range(20, 1);
const ODDS = ['randomOdds', 'tidyOdds'];

const inARow = (level, count, series = 'test ') =>
  range(count, 1).map((turn) => practicePuzzle({ level, seed: `${series}${turn}` }));
const samples = LEVELS.map((level) =>
  inARow(level, 9).map((made) => Object.assign(measure(made.puzzle), made, { level })),
);
const all = samples.flat();
/** Every lot of levels 1 to 6, and then the first again. */
const rounds = range(6, 1).map((level) => inARow(level, bandOf(level).lots + 1, ''));
const medianOf = (puzzles, odds) => median(puzzles.map((puzzle) => puzzle[odds]));
const factor = (a, b) => Math.max(a / b, b / a);
const countFigures = (made) => new Set(made.map(({ puzzle }) => figureOf(parseCode(puzzle)))).size;
const tidyPlayOf = (start) => runToEnd(tidyPlay(start, runToEnd(survey(start)).isWinnable));

function isSymmetric(start) {
  const holes = pegHoles(start);
  const keeps = (image) =>
    holes.every((hole) => holes.includes(image[hole])) &&
    (start.goal === null || image[start.goal] === start.goal);
  return symmetries(start.board).slice(1).some(keeps);
}

test('the solution wins in par, and no win is shorter', () => {
  for (const { puzzle, solution, par, fewestMoves, level } of all) {
    const text = solution.map(({ from, to }) => `${from}-${to}`).join(' ');
    assert.deepEqual(check(puzzle, text), { solved: true, pegsLeft: 1, moves: par });
    if (level <= 10) assert.equal(fewestMoves(Infinity), par);
  }
});

test('level 1 has three or four pegs, and even random play often clears them', () => {
  for (const { pegs, randomOdds } of samples[0])
    assert.ok([3, 4].includes(pegs) && randomOdds <= 4);
});

for (const odds of ODDS) {
  test(`each level is harder than the last, and narrow, by ${odds}`, () => {
    const medians = samples.map((puzzles) => medianOf(puzzles, odds));
    for (let i = 1; i < medians.length; i++) assert.ok(medians[i] > medians[i - 1], `${medians}`);
    const misses = all.map((puzzle) => factor(puzzle[odds], bandOf(puzzle.level)[odds]));
    assert.ok(shareOf(misses, (miss) => miss <= TOLERANCE) > 0.85);
    assert.ok(Math.max(...misses) < 3);
  });
}

test('level 20 is as hard as a Sunday', () => {
  const sundays = range(15).map((week) => measure(sunday(week).puzzle));
  for (const odds of ODDS) {
    const medians = [samples[19], sundays].map((puzzles) => medianOf(puzzles, odds));
    assert.ok(factor(...medians) < 2, `${odds}: ${medians}`);
  }
});

test('the grading and a plainer count agree on the tidy player', () => {
  for (const [{ start, tidyOdds }] of samples)
    assert.ok(Math.abs(tidyPlayOf(start).chance * tidyOdds - 1) < 1e-9);
});

test('choices are the legal jumps at each step, and higher levels need more of them', () => {
  // One peg takes the others in turn, and the first jump is the only legal one.
  const { board } = all[0].start;
  const holes = ['a4', 'b4', 'd4', 'e3', 'd2'].map((name) =>
    board.holes.findIndex((hole) => hole.name === name),
  );
  const pegs = holes.reduce((set, hole) => set | (1n << BigInt(hole)), 0n);
  assert.deepEqual(tidyPlayOf({ board, pegs, goal: null }), { chance: 1, choices: 1 });
  for (const { start, level, puzzle } of all)
    assert.ok(tidyPlayOf(start).choices >= (level > 16 ? 5 : level > 9 ? 4 : 2.5), puzzle);
});

test('figures are symmetric or small, in one piece and near the middle', () => {
  for (const { start, puzzle, level } of all) {
    const holes = pegHoles(start);
    assert.ok(isSymmetric(start) || (holes.length <= 8 && level <= 8), puzzle);

    const places = holes.map((hole) => start.board.holes[hole]);
    const piece = new Set([places[0]]);
    for (const { column, row } of piece) {
      for (const place of places)
        if (Math.hypot(place.column - column, place.row - row) < 2) piece.add(place);
    }
    assert.equal(piece.size, places.length, puzzle);

    const offset = (axis) => places.reduce((sum, place) => sum + place[axis] - 3, 0) / holes.length;
    assert.ok(Math.hypot(offset('column'), offset('row')) < 1.25, puzzle);
  }
});

test('some end on a ring, and some have a par that needs a long chain', () => {
  const middle = samples.slice(6, 12).flat();
  const rings = shareOf(middle, ({ start }) => start.goal !== null);
  const chains = shareOf(middle, ({ parNeedsLongChain, par }) => parNeedsLongChain(par));
  for (const share of [rings, chains]) assert.ok(share > 0.15 && share < 0.85, `${share}`);
});

test('a hundred in a row at level 10 have no figure twice', () => {
  assert.equal(countFigures(inARow(10, 100)), 100);
});

test('a round has 6 figures at level 1, then 20, then 50, and 100 from level 6', () => {
  const lots = LEVELS.map((level) => bandOf(level).lots);
  assert.deepEqual(lots, [6, 20, 20, 50, 50, ...Array(15).fill(100)]);
  for (const [i, made] of rounds.entries()) {
    assert.equal(countFigures(made.slice(0, -1)), lots[i]);
    assert.equal(countFigures(made.slice(1)), lots[i]);
  }
});

test('every lot of the low levels has a puzzle in its band', () => {
  for (const [i, made] of rounds.entries()) {
    for (const { puzzle } of made) {
      const measured = measure(puzzle);
      for (const odds of ODDS)
        assert.ok(factor(measured[odds], bandOf(i + 1)[odds]) <= TOLERANCE, puzzle);
    }
  }
});

test('mirrored figures come first, so the low levels have many', () => {
  for (const made of rounds)
    assert.ok(shareOf(made, ({ puzzle }) => isSymmetric(parseCode(puzzle))) > 0.25);
});

test('consecutive turns differ at every level', () => {
  for (const made of samples)
    for (let i = 1; i < made.length; i++) assert.equal(countFigures(made.slice(i - 1, i + 1)), 2);
});

test('a seed gives one puzzle, which is that of its series and turn', () => {
  const { start } = runToEnd(practiceChallenge(9, 'a ', 12));
  assert.equal(practicePuzzle({ level: 9, seed: 'a 12' }).puzzle, formatCode(start));
  assert.deepEqual(
    practicePuzzle({ level: 9, seed: 0 }),
    practicePuzzle({ level: '9', seed: '0' }),
  );
  for (const seed of ['no number', '9'.repeat(200), -1.5])
    assert.deepEqual(practicePuzzle({ level: 5, seed }), practicePuzzle({ level: 5, seed }));
});

test('another series, or no seed, gives other puzzles', () => {
  for (const seeds of [[...'abcdef'], Array(6).fill(undefined), Array(6).fill('')])
    assert.ok(countFigures(seeds.map((seed) => practicePuzzle({ level: 9, seed }))) > 1);
});

test('a bad level is refused by name', () => {
  const refusal = (value) => (error) => {
    assert.ok(error instanceof PegError);
    assert.equal(error.message, `level must be a whole number from 1 to 20, not “${value}”.`);
    return true;
  };
  for (const level of [0, 21, -1, 1.5, 'x', NaN])
    assert.throws(() => practicePuzzle({ level }), refusal(level));
  for (const settings of [undefined, null, {}, { seed: 'a' }])
    assert.throws(() => practicePuzzle(settings), refusal(''));
});
