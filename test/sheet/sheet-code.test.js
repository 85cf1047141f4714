import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { readSheetCode, sheetCodeOf } from '../../.build/src/engine/sheets/code/sheet-code.js';
import { sheetWithSeed, readSheetRecipe } from '../../.build/src/engine/sheets/sheet-recipe.js';
import { generateSheet } from '../../dist/engine.js';
import { HOLES, rejects, shapeOf } from '../engine/support/puzzles.js';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const orderOf = (settings) => sheetWithSeed(readSheetRecipe(settings, 1000));
const codeOf = (settings) => sheetCodeOf(orderOf(settings));

test('a code alone makes its sheet again, whatever the settings', () => {
  for (const settings of [
    { seed: 'Grüße, 4B 🎉', count: 9, difficulty: 'rising', startSize: 7 },
    { seed: '"\'quoted\'"', board: 'triangle21', goal: 'ringed', shape: 'symmetric' },
    { daily: '2027-03-09', seed: 'gazette', difficulty: 'weekday', shape: 'symmetric', count: 2 },
    { seed: 'x', board: 'diamond', goal: 'f2', startSize: 5 },
    { startSize: 'full', board: 'triangle', vacancy: 4, goal: 'ringed' },
    { puzzle: 'diagonal:xo_/ox_/__o' },
    { puzzles: 'cross; triangle:o/xx/xxx/xxxx/xxxxx:13; square:xxoxo/____x/____o:e3' },
  ]) {
    const code = codeOf(settings);
    assert.deepEqual(generateSheet({ code, board: 'nonsense' }), generateSheet(settings), code);
  }
});

test('any seed and count comes back from its code', () => {
  const settings = fc.record({
    board: fc.constantFrom(...Object.keys(HOLES)),
    seed: fc.string({ unit: 'grapheme', maxLength: 20 }),
    count: fc.integer({ min: 1, max: 1000 }),
    startSize: fc.integer({ min: 2, max: 14 }),
  });
  const comesBack = (one) => {
    const order = orderOf(one);
    assert.deepEqual(readSheetCode(sheetCodeOf(order)), order);
  };
  fc.assert(fc.property(settings, comesBack), { seed: 16, numRuns: 300 });
});

test('a fresh sheet of up to seven has a code of sixteen characters', () => {
  for (const board of Object.keys(HOLES)) {
    const code = codeOf({ board, seed: 'zzzzzzzz', count: 7, difficulty: 'rising' });
    assert.match(code, /^\w{4}(-\w{4}){3}$/);
  }
});

test('every single slip is caught', () => {
  const code = codeOf({ seed: 'k7q29xmd', difficulty: 'hard' }).replaceAll('-', '');
  const slips = [...code].flatMap((letter, i) => {
    const [before, after] = [code.slice(0, i), code.slice(i + 1)];
    return [
      before + after,
      before + after.slice(0, 1) + letter + after.slice(1),
      ...[...ALPHABET].flatMap((other) => [
        before + other + after,
        before + other + letter + after,
      ]),
    ];
  });
  for (const slip of slips.filter((one) => one !== code)) {
    rejects(() => generateSheet({ code: slip }), 'badSheetCode', /slip/);
  }
});

test('case, spacing, a label and look-alike letters do not matter', () => {
  const code = codeOf({ seed: '01010101' });
  const typed = code.toLowerCase().replaceAll('0', 'O').replaceAll('1', 'l').replaceAll('-', ' – ');
  assert.deepEqual(readSheetCode(`Code: “${typed}”.`), readSheetCode(code));
});

test('a replaced challenge is unlike the others, which stay', () => {
  const order = orderOf({ seed: 'swap', difficulty: 'rising', startSize: 7 });
  const sheetAfter = (...replaced) =>
    generateSheet({ code: sheetCodeOf({ ...order, replaced }) }).map(({ puzzle }) => puzzle);
  const [first, once, twice] = [sheetAfter(), sheetAfter(0), sheetAfter(0, 2)];
  assert.deepEqual(once.slice(1), first.slice(1));
  assert.deepEqual(twice.with(2, ''), once.with(2, ''));
  assert.equal(new Set([...first, ...twice].map(shapeOf)).size, 6);
});

// Printed sheets rely on these for good. Add lines to the file; never change one.
test('codes give the sheets that they have always given', () => {
  for (const line of readFileSync('test/data/pinned-codes.tsv', 'utf8').trim().split('\n')) {
    const [code, expected] = line.split('\t');
    assert.equal(
      generateSheet({ code })
        .map(({ puzzle }) => puzzle)
        .join(' '),
      expected,
      code,
    );
  }
});

test('a book has up to 1,000 challenges, no two alike', () => {
  const book = generateSheet({ seed: 'book', count: 1000 });
  assert.equal(new Set(book.map(({ puzzle }) => shapeOf(puzzle))).size, 1000);
  rejects(() => generateSheet({ count: 1001 }), 'badNumber', /1 to 1,000/);
  rejects(
    () => generateSheet({ puzzles: 'cross; square:xoox' }),
    'badEntry',
    /Entry 2.*no solution/,
  );
});
