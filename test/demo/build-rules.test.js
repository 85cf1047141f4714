// The Build page's rules that need no page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDrawing, writeDrawing } from '../../.build/demo/scripts/builder/draw/drawing-text.js';
import { Shelves } from '../../.build/demo/scripts/builder/draw/shelves.js';
import { checkAddress } from '../../.build/demo/scripts/builder/whole-address.js';
import { generate } from '../../dist/engine.js';

test('a drawing’s text keeps unused rows and the ring, and a damaged one is not read', () => {
  const whole = 'square:oo_/___:0.1';
  assert.equal(writeDrawing(readDrawing(whole)), whole);
  const tooMany = `square:${Array(9).fill('oooooooo').join('/')}`;
  const tooWide = `square:${'o'.repeat(40)}`;
  for (const text of ['x', 'round:xxo', 'english:xxo', 'square:xx/o', tooMany, tooWide]) {
    assert.equal(readDrawing(text), undefined, text);
  }
});

test('each board has its own drawing, and the lattices share one', () => {
  const own = readDrawing('square:xxo');
  const shelves = new Shelves([own]);
  const full = shelves.drawingFor('triangle', own);
  assert.equal(full.code, generate({ board: 'triangle' }).puzzle);
  const emptied = full.withEveryHole('hole');
  shelves.put(emptied);
  assert.equal(shelves.drawingFor('diagonal', emptied).code, 'diagonal:xxo');
  assert.equal(shelves.drawingFor('triangle', own), emptied);
});

test('an address that is not whole is left out, with a warning', () => {
  for (const typed of ['example.org/puzzle', '/puzzle', 'https://', 'mailto:a@example.org']) {
    assert.equal(checkAddress(typed).address, '', typed);
    assert.match(checkAddress(typed).warning, /left out/, typed);
  }
  for (const address of ['', 'none', 'https://example.org/puzzle']) {
    assert.deepEqual(checkAddress(` ${address} `), { address, warning: '' });
  }
});
