import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, generate, generateSheet } from 'peg-solitaire-element/engine';
import { formatCode, parseCode } from '../../../.build/src/core/rules/code.js';
import { namedBoard } from '../../../.build/src/core/rules/named-boards.js';
import { countPegs, hasPeg, pegHoles } from '../../../.build/src/core/rules/position.js';
import { shapeKey, symmetries } from '../../../.build/src/core/rules/symmetry.js';
import { HOLES } from '../support/puzzles.js';

const SYMMETRIC = { shape: 'symmetric', seed: 'test' };
const startOf = (settings) => parseCode(generate({ ...SYMMETRIC, ...settings }).puzzle);

/** The turns and reflections, other than the identity, that leave the pegs as they are. */
function symmetriesOf(start) {
  return symmetries(start.board)
    .slice(1)
    .filter((image) => pegHoles(start).every((hole) => hasPeg(start, image[hole])));
}

for (const [board, holes] of Object.entries(HOLES)) {
  test(`${board} has symmetric starts from small to full, with the ring on the axis`, () => {
    for (const startSize of [5, 8, holes - 6, holes - 3, holes - 1, 'full']) {
      const start = startOf({ board, startSize, goal: 'ringed' });
      assert.equal(countPegs(start), startSize === 'full' ? holes - 1 : startSize);
      const keepsRing = (image) => image[start.goal] === start.goal;
      assert.ok(symmetriesOf(start).some(keepsRing), formatCode(start));
    }
  });
}

test('a goal on no axis still gets symmetric pegs', () => {
  const start = startOf({ goal: 'c1' });
  assert.equal(start.board.holes[start.goal].name, 'c1');
  assert.ok(symmetriesOf(start).length);
});

test('the shape alone asks for a challenge, and `any` changes nothing', () => {
  assert.equal(countPegs(startOf({ seed: null })), 10);
  assert.deepEqual(generate({ seed: 'a', shape: 'any' }), generate({ seed: 'a' }));
  assert.throws(() => generate({ shape: 'round' }), { code: 'unknownValue' });
});

test('a full board needs its vacancy on an axis', () => {
  const full = { board: 'european', startSize: 'full' };
  assert.throws(() => startOf({ ...full, vacancy: 'c1' }), { code: 'vacancyOffAxis' });
  assert.throws(() => startOf({ ...full, goal: 'center' }), { code: 'noSymmetricExists' });
  assert.equal(hasPeg(startOf({ ...full, vacancy: 'b4' }), 16), false);
});

test('a rising sheet rises, is upright, and has no two alike', () => {
  const sheet = generateSheet({ ...SYMMETRIC, difficulty: 'rising', count: 8 });
  const chances = sheet.map(({ puzzle }) => analyze(puzzle).chance);
  assert.ok(chances.every((chance, i) => i === 0 || chance <= chances[i - 1]));
  assert.ok(chances[0] > 5 * chances[7]);
  assert.equal(new Set(sheet.map(({ puzzle }) => shapeKey(parseCode(puzzle)))).size, 8);
  for (const { puzzle } of sheet) {
    for (const row of puzzle.split(':')[1].split('/'))
      assert.equal([...row].reverse().join(''), row);
  }
});

test('the number said to exist on the triangle is the number that brute force finds', () => {
  const board = namedBoard('triangle');
  const symmetric = Array.from({ length: 2 ** 15 }, (_, pegs) => ({
    board,
    pegs: BigInt(pegs),
    goal: null,
  })).filter((start) => symmetriesOf(start).length);
  for (const [goal, rings, sizes] of [
    ['any', [null], [2, 3, 4, 6, 9, 12, 14]],
    ['ringed', [...board.holes.keys()], [4, 12]],
    ['2', [1], [3, 7]],
  ]) {
    for (const startSize of sizes) {
      const winnable = symmetric
        .filter((start) => countPegs(start) === startSize)
        .flatMap((start) => rings.map((ring) => ({ ...start, goal: ring })))
        .filter((start) => analyze(formatCode(start)).solutions > 0n);
      const count = new Set(winnable.map(shapeKey)).size;
      assert.throws(
        () => generateSheet({ ...SYMMETRIC, board: 'triangle', goal, startSize, count: 48 }),
        count
          ? { code: 'tooFewExist', message: new RegExp(`only ${count} `) }
          : { code: 'noSymmetricExists' },
        `${startSize} pegs, goal ${goal}`,
      );
    }
  }
});
