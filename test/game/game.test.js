import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Coach } from '../../.build/src/game/coach/proofs.js';
import { parseCode } from '../../.build/src/core/rules/code.js';
import { applyJump } from '../../.build/src/core/rules/position.js';
import { Browser, CROSS, solveNow } from '../support/sessions.js';

describe('a game', () => {
  it('changes by making new states, so one that was read stays as it was', async () => {
    const tab = await new Browser().open();
    const before = tab.view.state;
    tab.play('d2-d4');
    await tab.do('ask', 'hint');
    assert.deepEqual([before.run.jumps, before.run.aided, before.selected], [[], false, undefined]);
    assert.throws(() => (tab.view.state = before), TypeError);
  });

  it('counts one hint for each position in which one is asked for', async () => {
    const tab = await new Browser().open({ puzzle: 'cross' });
    await tab.do('ask', 'hint');
    await tab.do('ask', 'hint');
    await tab.playOn(1);
    await tab.do('rewind');
    assert.equal(tab.game.hints, 2);
  });

  it('says when the solver fails, and tries again when asked again', async () => {
    let isBroken = true;
    const solver = (position) => {
      if (isBroken) throw new Error('out of memory');
      return solveNow(position);
    };
    const tab = await new Browser().open(
      { puzzle: 'cross' },
      { solver, knownShortest: () => undefined },
    );
    assert.equal(await tab.do('ask', 'hint'), undefined);
    assert.match(tab.problems[0].values.reason, /out of memory/);
    assert.deepEqual([tab.view.state.notice.kind, tab.view.advice], ['problem', undefined]);
    isBroken = false;
    assert.equal((await tab.do('ask', 'hint')).verdict, 'winnable');
  });
});

describe('the coach', () => {
  it('lets no late "unknown" overwrite a proven win', async () => {
    const start = parseCode(CROSS);
    const proof = await solveNow(start);
    const path = [start, applyJump(start, proof.solution[0])];
    const answers = [];
    const solver = () => new Promise((resolve) => answers.push(resolve));
    const coach = new Coach(solver, { changed() {} });
    const [later, earlier] = [coach.judge(path, 1), coach.judge([start], 1)];
    answers[1](proof);
    await earlier;
    answers[0]({ verdict: 'unknown' });
    assert.deepEqual([await later, coach.lastWinnable(path)], ['winnable', 1]);
  });
});
