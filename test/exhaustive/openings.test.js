import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WINNABLE_OPENINGS } from '../engine/support/known-results.js';
import { countWinnableOpenings } from '../engine/support/solver-verdicts.js';

test('the English openings of up to seven jumps number as in OEIS A112738', () => {
  assert.deepEqual(countWinnableOpenings(7), WINNABLE_OPENINGS);
});
