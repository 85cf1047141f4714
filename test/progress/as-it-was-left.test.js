import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readSettings } from '../../.build/src/engine/settings.js';
import { walkthroughOfAnswer } from '../../.build/src/game/coach/typed-answer.js';
import { Browser, FIVE_JUMPS } from '../support/sessions.js';

describe('after a reload', () => {
  it('Redo and "Judge every jump" are as they were', async () => {
    const browser = new Browser();
    const tab = await browser.open();
    tab.play('d2-d4');
    await tab.do('undo');
    for (const [isOn, mode] of [
      [true, 'live'],
      [false, 'ask'],
    ]) {
      tab.session.chooseLiveHints(isOn);
      assert.equal((await browser.open()).view.state.hintMode, mode);
    }
    assert.equal(await (await browser.open()).do('redo'), true);
  });

  it('a run that was cleared for another puzzle stays cleared', async () => {
    const browser = new Browser();
    const tab = await browser.open({ puzzle: 'cross' });
    await tab.playOn(2);
    tab.session.choose(readSettings({ board: 'triangle' }));
    await tab.session.loaded;
    assert.deepEqual((await browser.open({ puzzle: 'cross' })).game.jumps, []);
  });

  it('a challenge’s win is still there while it is played again', async () => {
    const browser = new Browser();
    const tab = await browser.open({ startSize: 'few' });
    await tab.playOn();
    const { moves } = tab.game;
    await tab.do('restart');
    await tab.playOn(1);
    assert.equal((await browser.open({ startSize: 'few' })).session.shown.earned.moves, moves);
  });
});

describe('a score', () => {
  it('counts marks that were seen in a new game, though judging is off at the first jump', async () => {
    for (const looks of [true, false]) {
      const tab = await new Browser().open({ startSize: 'few' });
      tab.session.chooseLiveHints(true);
      await tab.newGame();
      if (looks) await tab.do('select', tab.view.state.run.legalJumps[0].from);
      tab.session.chooseLiveHints(false);
      await tab.playOn();
      assert.equal(tab.game.aided, looks);
    }
  });

  it('does not count one’s own jumps as help, also in another tab, but any beyond them', async () => {
    const browser = new Browser();
    (await browser.open()).play(FIVE_JUMPS);
    const tab = await browser.open({ storage: 'records' });
    for (const [text, aided] of [
      [FIVE_JUMPS, false],
      [`${FIVE_JUMPS} c3-c1`, true],
    ]) {
      tab.session.showAnswer((start) => walkthroughOfAnswer(start, text, 'replay'));
      assert.deepEqual(
        [tab.view.state.walkthrough.jumps.length > 4, tab.game.aided],
        [true, aided],
      );
    }
  });

  it('is not measured against another random challenge', async () => {
    const tab = await new Browser().open({ startSize: 'few' });
    await tab.playOn();
    await tab.newGame();
    assert.deepEqual([tab.session.shown.record, tab.session.shown.earned], [undefined, undefined]);
    await tab.playOn();
    assert.deepEqual(
      [tab.session.shown.record.moves, tab.session.shown.isNewRecord],
      [tab.game.moves, false],
    );
  });
});
