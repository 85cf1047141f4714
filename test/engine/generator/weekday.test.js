import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, generate, generateSheet, legalJumps, play } from 'peg-solitaire-element/engine';
import { survey } from '../../../.build/src/engine/difficulty/analyze.js';
import { addDays, weekdayOf } from '../../../.build/src/core/dates.js';
import { parShare } from '../../../.build/src/engine/difficulty/count-wins.js';
import { parseCode } from '../../../.build/src/core/rules/code.js';
import { shapeKey } from '../../../.build/src/core/rules/symmetry.js';
import { runToEnd } from '../../../.build/src/core/work.js';
import { HOLES, pegCount } from '../support/puzzles.js';

const WEEKDAY = { shape: 'symmetric', difficulty: 'weekday' };
/** 2024 has 53 Mondays, and this is the first. */
const MONDAY = '2024-01-01';

const weekly = (first, weeks, settings) =>
  Array.from(
    { length: weeks },
    (_, week) => generate({ ...WEEKDAY, daily: addDays(first, 7 * week), ...settings }).puzzle,
  );
const countShapes = (puzzles) => new Set(puzzles.map((code) => shapeKey(parseCode(code)))).size;
const medianChance = (puzzles) =>
  puzzles.map((puzzle) => analyze(puzzle).chance).toSorted((a, b) => a - b)[puzzles.length >> 1];

test('the week begins on Monday', () => {
  assert.deepEqual([MONDAY, '2027-03-14', '1969-12-31'].map(weekdayOf), [0, 6, 2]);
});

test('it needs a date, and the seed that it reports stands for one', () => {
  for (const seed of [null, 'gazette', 'gazette 2027-02-30']) {
    assert.throws(() => generate({ ...WEEKDAY, seed }), { code: 'weekdayNeedsDate' });
  }
  for (const daily of ['2027-03-08', true]) {
    const made = generate({ ...WEEKDAY, seed: 'gazette', daily });
    assert.deepEqual(generate({ ...WEEKDAY, seed: made.seed, startSize: 'full' }), made);
  }
});

// Monday has the fewest figures, so its lots are the ones that could be empty.
for (const board of ['english', 'european']) {
  test(`no two Mondays of a year are alike on ${board}`, () => {
    assert.equal(countShapes(weekly(MONDAY, 53, { board, seed: 'gazette' })), 53);
  });
}

test('Mondays are easy, and Sundays at least 100 times harder', () => {
  const monday = medianChance(weekly(MONDAY, 53));
  assert.ok(monday >= 1 / 50);
  assert.ok(medianChance(weekly(addDays(MONDAY, 6), 7)) <= monday / 100);
});

test('another seed, or another year, has another series', () => {
  const series = weekly(MONDAY, 4);
  assert.notDeepEqual(weekly(MONDAY, 4, { seed: 'gazette' }), series);
  assert.notDeepEqual(weekly('2029-01-01', 4), series);
});

test('the triangle shows all seven of its Monday figures before one comes back', () => {
  assert.equal(countShapes(weekly(MONDAY, 7, { board: 'triangle' })), 7);
});

test('every board has a sheet that begins with the day’s puzzle, in either shape', () => {
  for (const board of Object.keys(HOLES)) {
    for (const [shape, goal] of [
      ['symmetric', 'ringed'],
      ['any', '5'],
    ]) {
      const settings = { ...WEEKDAY, board, shape, goal, daily: '2027-03-09' };
      const sheet = generateSheet(settings).map(({ puzzle }) => puzzle);
      assert.equal(sheet[0], generate(settings).puzzle);
      assert.equal(countShapes(sheet), 4);
      assert.equal(new Set(sheet.map(pegCount)).size, 1);
    }
  }
});

test('the share of solutions at par agrees with playing every one', () => {
  const movesOfWins = (position, moving, moves) =>
    pegCount(position) === 1
      ? [moves]
      : legalJumps(position).flatMap((jump) =>
          movesOfWins(play(position, [jump]), jump.to, jump.from === moving ? moves : moves + 1),
        );
  for (const seed of ['a', 'b', 'c', 'd']) {
    const { puzzle } = generate({ seed, startSize: 8, shape: 'symmetric' });
    const start = parseCode(puzzle);
    const moves = movesOfWins(puzzle, undefined, 0);
    const par = Math.min(...moves);
    const { isWinnable } = runToEnd(survey(start));
    assert.equal(
      runToEnd(parShare(start, isWinnable)),
      moves.filter((count) => count === par).length / moves.length,
    );
  }
});
