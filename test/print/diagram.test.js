import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateSheet, legalJumps, toSvg } from 'peg-solitaire-element/engine';
import { nameJump } from '../../.build/src/core/rules/board.js';
import { parseCode } from '../../.build/src/core/rules/code.js';
import { exampleFor } from '../../.build/src/features/print/view/example.js';
import { rejects } from '../engine/support/puzzles.js';

const labels = (svg) =>
  [...svg.matchAll(/fill="(\w+)">(\w+)<\/text>/g)].map(([, fill, name]) => `${name} ${fill}`);

test('toSvg gives a stand-alone drawing, with white names on the pegs', () => {
  const svg = toSvg('square:xxo');
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" width="400" height="109" /);
  assert.deepEqual(labels(svg), ['a1 white', 'b1 white', 'c1 black']);
  assert.deepEqual(labels(toSvg('square:xxo', { labels: false })), []);
  assert.notEqual(toSvg('square:xxo:c1'), svg);
});

test('toSvg refuses bad input', () => {
  rejects(() => toSvg(7), 'wrongType', /puzzle/);
  rejects(() => toSvg('cross', false), 'wrongType', /options/);
  rejects(() => toSvg('cross', { labels: 'off' }), 'wrongType', /labels/);
});

test('the worked jump opens no challenge, even where the board has only one jump', () => {
  const small = generateSheet({ board: 'triangle', count: 20, seed: 'a' });
  for (const puzzle of ['square:xxo', 'square:x/x/o', ...small.map((one) => one.puzzle)]) {
    const start = parseCode(puzzle);
    const { board, jump } = exampleFor(start.board, [{ start, solution: [] }]);
    const { from, to } = nameJump(board, jump);
    assert.ok(!legalJumps(puzzle).some((one) => one.from === from && one.to === to), puzzle);
    assert.equal(board.lattice, start.board.lattice);
  }
});
