import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatCode, parseCode } from '../../.build/src/core/rules/code.js';
import { PositionEditor } from '../../.build/src/features/editor/position-editor.js';
import { parsePuzzle } from '../../dist/engine.js';

const editorOf = (code, changed) => new PositionEditor(parseCode(code), changed);
const codeIn = ({ position }) => formatCode(position);
const at = (row, column) => ({ row, column });

test('a press puts a peg in or takes it out, and two pegs make a puzzle', () => {
  let changes = 0;
  const editor = editorOf('square:xxo', () => changes++);
  editor.press(0);
  assert.deepEqual([codeIn(editor), editor.isPlayable], ['square:oxo', false]);
  editor.press(2);
  assert.deepEqual([codeIn(editor), editor.isPlayable, changes], ['square:oxx', true, 2]);
});

test('after Ring, one press moves the ring or takes it off', () => {
  const editor = editorOf('square:xxo:a1');
  for (const expected of ['square:xxo:c1', 'square:xxo']) {
    editor.toggleRing();
    assert.equal(editor.isPlacingRing, true);
    editor.press(2);
    assert.deepEqual([codeIn(editor), editor.isPlacingRing], [expected, false]);
  }
});

test('filling leaves the holes and the ring, and emptying only the holes', () => {
  const editor = editorOf('square:x_o/ox:a1');
  editor.fill();
  assert.equal(codeIn(editor), 'square:x_x/xx:a1');
  editor.empty();
  assert.equal(codeIn(editor), 'square:o_o/oo');
});

test('each tool does its work, and each edit can be undone', () => {
  const editor = editorOf('square:x_o');
  const codes = [];
  for (const [tool, column, expected] of [
    ['peg', 0, 'square:x_o'],
    ['hole', 0, 'square:o_o'],
    ['ring', 1, 'square:ooo:b1'],
    ['erase', 1, 'square:o_o'],
    ['flip', 1, 'square:oxo'],
  ]) {
    codes.push(codeIn(editor));
    editor.use(tool, at(0, column));
    assert.equal(codeIn(editor), expected, tool);
  }
  while (editor.canUndo) {
    editor.undo();
    assert.equal(codeIn(editor), codes.pop());
  }
  editor.undo();
  assert.deepEqual([codeIn(editor), codes], ['square:x_o', []]);
});

test('the board is the same object until its holes change', () => {
  for (const start of [parsePuzzle('cross'), 'square:xxo'].map(parseCode)) {
    const editor = new PositionEditor(start);
    editor.press(0);
    editor.fill();
    editor.undo();
    assert.equal(editor.position.board, start.board);
  }
  const editor = editorOf('square:xxo');
  const { board } = editor.position;
  editor.use('erase', at(0, 2));
  assert.notEqual(editor.position.board, board);
});

test('a named board keeps its holes, and no board gets more than 64', () => {
  const named = editorOf(parsePuzzle('cross'));
  assert.equal(named.use('erase', at(3, 3)), 'namedBoard');
  assert.equal(named.use('peg', at(0, 0)), 'namedBoard');
  assert.equal(named.canUndo, false);

  const largest = `square:xxoooooo${'/oooooooo'.repeat(7)}`;
  const own = editorOf(largest);
  own.resize(8, 9);
  assert.equal(own.use('hole', at(0, 8)), 'tooManyHoles');
  assert.equal(codeIn(own), largest);
});

test('passing through a smaller size cuts nothing off, but an edit there does', () => {
  const editor = editorOf('square:xo/ox:b2');
  editor.resize(1, 1);
  editor.resize(2, 2);
  assert.equal(codeIn(editor), 'square:xo/ox:b2');
  editor.resize(1, 2);
  editor.fill();
  editor.resize(2, 2);
  assert.equal(codeIn(editor), 'square:xx');
});
