import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { generate, generateSheet } from 'peg-solitaire-element/engine';
import { HOLES, assertSolved, goalOf, pegCount, rejects, shapeOf } from '../support/puzzles.js';

const boards = fc.constantFrom(...Object.keys(HOLES));

test('every size of every board has a challenge, with and without a ring', () => {
  for (const [board, holes] of Object.entries(HOLES)) {
    for (let startSize = 2; startSize < holes; startSize++) {
      for (const goal of ['any', 'ringed']) {
        const challenge = generate({ board, startSize, goal, seed: `${startSize}` });
        assertSolved(challenge);
        assert.equal(pegCount(challenge.puzzle), startSize);
        assert.equal(goalOf(challenge.puzzle) !== undefined, goal === 'ringed');
      }
    }
  }
});

test('every hole can be the finish of a challenge with two holes empty', () => {
  for (const [board, holes] of Object.entries(HOLES)) {
    for (let goal = 1; goal <= holes; goal += 2)
      assertSolved(generate({ board, goal, startSize: holes - 2, seed: 'a' }));
  }
});

test('few, more and many depend on the board, and a seed implies more', () => {
  const sizes = (board) =>
    ['few', 'more', 'many', ''].map((startSize) =>
      pegCount(generate({ board, startSize, seed: 's' }).puzzle),
    );
  assert.deepEqual(sizes('english'), [6, 10, 15, 10]);
  assert.deepEqual(sizes('triangle21'), [5, 8, 11, 8]);
});

test('an unseeded challenge gives the seed that makes it again', () => {
  const [one, other] = [generate({ startSize: 'many' }), generate({ startSize: 'many' })];
  assert.notEqual(one.seed, other.seed);
  assert.deepEqual(generate({ startSize: 'many', seed: one.seed }), one);
});

test('settings as people type them give the same game', () => {
  const clean = generate({
    board: 'european',
    startSize: 'few',
    goal: 'center',
    seed: 'Café',
    difficulty: 'easy',
  });
  const typed = {
    board: ' French\u00a0',
    startSize: '“FEW”',
    goal: '‘Centre’',
    seed: ' Cafe\u0301\u200b ',
    difficulty: 'Easy\n',
  };
  assert.deepEqual(generate(typed), clean);
  assert.notEqual(generate({ seed: 'Monday' }).puzzle, generate({ seed: 'monday' }).puzzle);
  assert.deepEqual(generate({ board: null, goal: '', seed: 7 }), generate({ seed: '7' }));
});

test('a bad setting is named, with what would do', () => {
  rejects(
    () => generate({ board: 'hexagon' }),
    'unknownValue',
    /board.*hexagon.*english, european, triangle/,
  );
  rejects(() => generate({ startSize: 'lots' }), 'unknownValue', /few, more, many, full, 2…32/);
  for (const startSize of [1, 33, 2.5, '-4'])
    rejects(() => generate({ startSize }), 'badNumber', /2 to 32/);
  rejects(
    () => generate({ board: 'triangle', goal: 'center' }),
    'unknownValue',
    /any, ringed, 1…15/,
  );
  rejects(() => generate({ seed: 'x'.repeat(201) }), 'tooLong', /200/);
  for (const daily of ['2027-02-30', '14/03/2027', '2027-3-14'])
    rejects(() => generate({ daily }), 'badDate', /2027-03-14/);
  rejects(
    () => generate({ daily: true, timeZone: 'Mars/Olympus' }),
    'badTimeZone',
    /Mars\/Olympus/,
  );
  rejects(() => generate('english'), 'wrongType', /settings/);
  for (const count of [0, 1001, 'four'])
    rejects(() => generateSheet({ count }), 'badNumber', /1 to 1,000/);
});

test('the time zone decides which day it is', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-03-14T23:30:00Z') });
  const on = (daily) => generate({ daily });
  assert.deepEqual(generate({ daily: true, timeZone: 'America/New_York' }), on('2027-03-14'));
  assert.deepEqual(generate({ daily: '', timeZone: 'asia/tokyo' }), on('2027–03–15'));
  assert.notEqual(on('2027-03-14').puzzle, on('2027-03-15').puzzle);
  const own = generate({ daily: '2027-03-14', seed: 'portal' });
  assert.notEqual(own.puzzle, on('2027-03-14').puzzle);
  assert.deepEqual(generate({ seed: own.seed }), own);
});

test('a sheet has no two alike, and opens with the single challenge', () => {
  const settings = fc.record({
    board: boards,
    seed: fc.stringMatching(/^\w{1,8}$/),
    startSize: fc.integer({ min: 4, max: 8 }),
    goal: fc.constantFrom('any', 'ringed'),
    difficulty: fc.constantFrom('', 'easy', 'hard', 'rising'),
    count: fc.integer({ min: 1, max: 12 }),
  });
  const property = fc.property(settings, (chosen) => {
    const sheet = generateSheet(chosen);
    sheet.forEach(assertSolved);
    assert.equal(new Set(sheet.map(({ puzzle }) => shapeOf(puzzle))).size, chosen.count);
    assert.deepEqual(sheet[0], generate(chosen));
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
  assert.equal(generateSheet().length, 4);
  assert.equal(generateSheet({ startSize: 'full', count: 9 }).length, 1);
});

test('asking for more than exist says how many there are, and that many can be had', () => {
  // 21, 10 and 12 are the published pairs of vacancy and finish, up to symmetry.
  for (const [settings, count] of [
    [{ board: 'english', startSize: 32, goal: 'ringed' }, 21],
    [{ board: 'european', startSize: 36, goal: 'ringed' }, 10],
    [{ board: 'triangle', startSize: 14, goal: 'ringed' }, 12],
    [{ board: 'triangle', startSize: 2 }, 5],
    [{ board: 'english', startSize: 3, goal: 'center', difficulty: 'hard' }, 2],
  ]) {
    rejects(
      () => generateSheet({ ...settings, count: count + 1 }),
      'tooFewExist',
      new RegExp(`only ${count} different`),
    );
    const sheet = generateSheet({ ...settings, count, seed: 'all' });
    assert.equal(new Set(sheet.map(({ puzzle }) => shapeOf(puzzle))).size, count);
  }
});
