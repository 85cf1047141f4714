import assert from 'node:assert/strict';
import { it } from 'node:test';
import { parsePuzzle } from 'peg-solitaire-element/engine';
import { parseCode } from '../../.build/src/core/rules/code.js';
import { applyJump } from '../../.build/src/core/rules/position.js';
import { runToEnd } from '../../.build/src/core/work.js';
import { prove } from '../../.build/src/engine/prove.js';
import { Proofs } from '../../.build/src/game/coach/proofs.js';

it('no late "unknown" overwrites a proven win', async () => {
  const start = parseCode(parsePuzzle('cross'));
  const proof = runToEnd(prove(start));
  const path = [start, applyJump(start, proof.solution[0])];
  const answers = [];
  const solver = () => new Promise((resolve) => answers.push(resolve));
  const proofs = new Proofs(solver, { changed() {} });
  const [later, earlier] = [proofs.judge(path, 1), proofs.judge([start], 1)];
  answers[1](proof);
  await earlier;
  answers[0]({ verdict: 'unknown' });
  assert.deepEqual([await later, proofs.lastWinnable(path)], ['winnable', 1]);
});
