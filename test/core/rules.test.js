import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PegError, check, legalJumps, parsePuzzle, play } from 'peg-solitaire-element/engine';
import {
  ENGLISH,
  TRIANGLE,
  pegCount,
  printed,
  rejects,
  squareShape,
} from '../engine/support/puzzles.js';

const pairs = (code) => legalJumps(code).map(({ from, to }) => `${from}-${to}`);

test('the triangle opens as published', () => {
  assert.deepEqual(pairs(TRIANGLE), ['4-1', '6-1']);
  assert.deepEqual(pairs(play(TRIANGLE, [{ from: 4, to: 1 }])).sort(), [
    '11-4',
    '13-4',
    '6-4',
    '9-2',
  ]);
});

test('English sequences and positions number as in OEIS A350561 and A112737', () => {
  let layer = new Map([[ENGLISH, 1]]);
  const [sequences, shapes] = [[], []];
  for (let jumps = 0; jumps <= 7; jumps++) {
    sequences.push([...layer.values()].reduce((a, b) => a + b));
    shapes.push(new Set([...layer.keys()].map(squareShape)).size);
    const next = new Map();
    for (const [code, ways] of jumps < 7 ? layer : []) {
      for (const jump of legalJumps(code)) {
        const after = play(code, [jump]);
        next.set(after, (next.get(after) ?? 0) + ways);
      }
    }
    layer = next;
  }
  assert.deepEqual(sequences.slice(0, 7), [1, 4, 12, 60, 400, 2960, 24600]);
  assert.deepEqual(shapes, [1, 1, 2, 8, 39, 171, 719, 2757]);
});

test('each lattice jumps along its own lines', () => {
  const ring = (lattice) => legalJumps(`${lattice}:ooooo/oxxxo/oxxxo/oxxxo/ooooo`);
  const fromCentre = (lattice, centre) =>
    ring(lattice)
      .filter(({ from }) => from === centre)
      .map(({ to }) => to);
  assert.deepEqual(fromCentre('square', 'c3'), ['c1', 'a3', 'e3', 'c5']);
  assert.deepEqual(fromCentre('diagonal', 'c3'), ['a1', 'c1', 'e1', 'a3', 'e3', 'a5', 'c5', 'e5']);
  assert.deepEqual(fromCentre('triangular', '13'), ['1', '3', '11', '15', '23', '25']);
  assert.deepEqual(legalJumps('square:x_o/xx_o'), []);
});

test('an illegal jump is refused with its step and its reason', () => {
  const after = (from, to) => () =>
    play(ENGLISH, [
      { from: 'd2', to: 'd4' },
      { from, to },
    ]);
  rejects(after('d2', 'd4'), 'noPegToMove', /Jump 2: .*d2/);
  rejects(after('b5', 'd3'), 'notAJump', /b5 to d3/);
  rejects(after('d6', 'd4'), 'landingTaken', /d4/);
  rejects(after('d1', 'd3'), 'nothingToJump', /d1 and d3/);
  rejects(after('a1', 'c1'), 'unknownHole', /a1/);
  rejects(() => play(ENGLISH, 'd2-d4'), 'wrongType', /jumps/);
  assert.throws(() => legalJumps(null), PegError);
});

const ownBoards = fc
  .tuple(
    fc.constantFrom('square', 'diagonal', 'triangular'),
    fc.array(fc.stringMatching(/^[xxo_]{3,8}$/), { minLength: 1, maxLength: 7 }),
  )
  .map(([lattice, rows]) => parsePuzzle(`${lattice}:xxo/${rows.join('/')}`));

test('the rules and the separate checker agree on every pair of holes', () => {
  const property = fc.property(ownBoards, (code) => {
    const holes = pegCount(code.replaceAll('o', 'x').replace(/^\w+/, ''));
    const names = code.startsWith('triangular')
      ? Array.from({ length: holes }, (_, i) => `${i + 1}`)
      : code
          .split(':')[1]
          .split('/')
          .flatMap((row, y) =>
            [...row].flatMap((symbol, x) => (symbol === '_' ? [] : `${'abcdefgh'[x]}${y + 1}`)),
          );
    const accepted = names.flatMap((from) =>
      names
        .filter((to) => !check(code, printed([{ from, to }])).error)
        .map((to) => `${from}-${to}`),
    );
    // A pair of numbers may also be legal when counted from 0, so the checker can only accept more.
    if (code.startsWith('triangular'))
      assert.deepEqual(
        pairs(code).filter((pair) => !accepted.includes(pair)),
        [],
      );
    else assert.deepEqual(accepted, pairs(code));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('a jump takes exactly one peg, and the result is a canonical code', () => {
  const property = fc.property(ownBoards, fc.array(fc.nat()), (code, choices) => {
    for (const choice of choices) {
      const jumps = legalJumps(code);
      if (!jumps.length) return;
      const after = play(code, [jumps[choice % jumps.length]]);
      assert.equal(pegCount(after), pegCount(code) - 1);
      assert.equal(parsePuzzle(after), after);
      code = after;
    }
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});
