import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSheetOrder } from '../../.build/generator/sheet-order.js';
import { JOBS } from '../../.build/platform/jobs.js';
import { formatCode } from '../../.build/rules/code.js';
import { applyJumps, isWon } from '../../.build/rules/position.js';
import { runToEnd } from '../../.build/rules/work.js';

const sheetOf = (puzzle) => runToEnd(JOBS.sheet(readSheetOrder({ puzzle }, 1)));

test('a challenge on a sheet comes with its figures', () => {
  const [{ figures }] = sheetOf('square:oxxo');
  assert.deepEqual(figures, { solutions: 2n, chance: 1, firstJumps: 2, winningFirstJumps: 2 });
});

test('a challenge that is too large to count comes without them', () => {
  const puzzle = 'diagonal:oooooooo/oooooooo/ooxxxxoo/ooxxxxoo/ooxxxxoo/ooxxxooo/oooooooo/oooooooo';
  const [{ start, solution, figures }] = sheetOf(puzzle);
  assert.equal(formatCode(start), puzzle);
  assert.ok(isWon(applyJumps(start, solution)));
  assert.equal(figures, undefined);
});
