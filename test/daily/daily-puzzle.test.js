import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { readSpecials } from '../../.build/src/engine/daily/specials.js';
import { firstWeekday } from '../../.build/src/features/daily/first-weekday.js';
import { check, dailyPuzzle, generate, parsePuzzle } from '../../dist/engine.js';

const ordinary = (daily, more) =>
  generate({ daily, shape: 'symmetric', difficulty: 'weekday', ...more }).puzzle;
const written = (jumps) => jumps.map(({ from, to }) => `${from}-${to}`).join(' ');

describe('dailyPuzzle', () => {
  it('gives a date’s puzzle, its number, and a solution at par', () => {
    const series = { board: 'triangle', seed: 'gazette' };
    const { puzzle, solution, number, par } = dailyPuzzle({ ...series, date: '2027-03-14' });
    assert.deepEqual([puzzle, number], [ordinary('2027-03-14', series), 104]);
    assert.deepEqual(check(puzzle, written(solution)), { solved: true, pegsLeft: 1, moves: par });
  });

  it('gives a special on its date only, and the ordinary puzzle in place of a bad one', () => {
    const specials = '2026-12-25 pyramid A tree; 2026-12-26 square:xoox; 2026-12-27 piramid';
    const { solution, ...christmas } = dailyPuzzle({ date: '2026-12-25', specials });
    assert.deepEqual(christmas, {
      puzzle: parsePuzzle('pyramid'),
      number: 25,
      par: 8,
      title: 'A tree',
    });
    assert.equal(check('pyramid', written(solution)).moves, 8);
    for (const date of ['2026-12-24', '2026-12-26', '2026-12-27'])
      assert.equal(dailyPuzzle({ date, specials }).puzzle, ordinary(date));
  });

  it('refuses a date before the series began, and one that is none', () => {
    assert.throws(() => dailyPuzzle({ date: '2026-11-30' }), { code: 'beforeSince' });
    assert.throws(() => dailyPuzzle({ date: '2027-01-04', since: '2027-01-05' }), {
      code: 'beforeSince',
    });
    assert.throws(() => dailyPuzzle({ date: '2027-02-30' }), { code: 'badDate' });
    assert.throws(() => dailyPuzzle(), { code: 'wrongType' });
  });
});

describe('specials', () => {
  const read = (value) => readSpecials(value, '2026-12-01');
  const CLEAN = read('2026-12-25 pyramid Noël, again; 2027-01-01 square:xxo');

  for (const typed of [
    '2026-12-25: Pyramid Noël, again\r\n\r\n2027-01-01 square:xxo;\n',
    '2026-12-25 pyramid Noël, again, 2027-01-01 square:xxo',
    '“2026–12–25\u00a0pyramid Noe\u0308l, again 2027–01–01\tsquare:xxo”',
    [
      { date: '2026-12-25', puzzle: 'pyramid', title: 'Noël, again' },
      { date: '2027-01-01', puzzle: '1 1 0' },
    ],
  ]) {
    it(`reads ${JSON.stringify(typed)}`, () => assert.deepEqual(read(typed), CLEAN));
  }

  it('names each bad entry, and keeps the others', () => {
    const { specials, badSpecials } = read(
      '25.12.2026 cross; 2026-11-01 cross; 2026-12-02; 2026-12-03 cross; 2026-12-03 plus; 2026-12-04 square:xo',
    );
    assert.deepEqual(Object.keys(specials), ['2026-12-03']);
    assert.deepEqual(
      badSpecials.map(({ code }) => code),
      ['badDate', 'specialTooEarly', 'specialWithoutPuzzle', 'specialTwice', 'startsSolved'],
    );
    assert.equal(read(7).badSpecials[0].code, 'wrongType');
    assert.equal(read('2026-12-03 cross;'.repeat(1001)).badSpecials[0].code, 'tooManySpecials');
  });
});

it('a week starts on the first day of the page’s region, or else of its reader’s', () => {
  for (const [page, reader, day] of [
    ['en-US', 'de', 6],
    ['en-GB', 'en-US', 0],
    ['en', 'en-GB', 0],
    ['', 'en-US', 6],
    ['nl', 'en-US', 0],
    ['ar-EG', 'en', 5],
  ])
    assert.equal(firstWeekday(page, reader), day, `${page} ${reader}`);
});

it('the manual’s server takes a true score, and no day outside its series', async () => {
  const [, recipe] = readFileSync('docs/daily.md', 'utf8').match(/```js\n(import .*?)```/s);
  const code = recipe.replace(
    'peg-solitaire-element/engine',
    import.meta.resolve('../../dist/engine.js'),
  );
  const { score } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const date = '2026-12-07';
  const { solution, par } = dailyPuzzle({ date, seed: 'gazette' });
  const post = (changes) =>
    score(JSON.stringify({ date, steps: written(solution), moves: par, ...changes }));
  assert.deepEqual(post(), { date, won: true, moves: par, par });
  assert.throws(() => post({ date: '2026-11-30' }), /begins on/);
  assert.throws(() => post({ date: '2999-01-01' }), /No such day/);
  assert.throws(() => post({ moves: 1 }), /do not match/);
});
