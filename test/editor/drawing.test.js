import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseCode } from '../../.build/src/core/rules/code.js';
import { Drawing } from '../../.build/src/features/editor/drawing.js';
import { generate } from '../../dist/engine.js';

const drawingOf = (code) => Drawing.of(parseCode(code));

test('a drawing gives back the code it was read from, on every kind of board', () => {
  const boards = ['english', 'european', 'triangle', 'triangle21', 'wiegleb', 'diamond'];
  const codes = [
    ...boards.map((board) => generate({ board, seed: 'ring', goal: 'ringed' }).puzzle),
    ...['square:_/__xxo/_/___x:d4', 'diagonal:x_o/_x', 'triangular:_xx/xox/_ox:7'],
  ];
  for (const code of codes) assert.equal(drawingOf(code).code, code);
});

test('a drawing drops its empty last rows, and has a code even with no peg or no hole', () => {
  const drawing = drawingOf('square:xo/_x').withSize(4, 4);
  assert.equal(drawing.code, 'square:xo/_x');
  assert.equal(drawing.holeName({ row: 3, column: 2 }), 'c4');
  assert.equal(drawing.withEveryHole('hole').code, 'square:oo/_o');
  assert.equal(drawing.withEveryHole('none').code, 'square:_');
});

test('a change of lattice keeps the pegs and the ring in their places', () => {
  assert.equal(drawingOf('square:x/xo:b2').withLattice('triangular').code, 'triangular:x/xo:3');
});
