import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readSettings } from '../../.build/src/engine/settings.js';
import { Problem } from '../../.build/src/core/problem.js';
import { Browser, FIVE_JUMPS } from '../support/sessions.js';

describe('a change of settings', () => {
  it('that is taken back before its puzzle is made loses nothing', async () => {
    const tab = await new Browser().open({ storage: 'none' });
    tab.play(FIVE_JUMPS);
    const [before, events] = [tab.game, [...tab.events]];
    void tab.set({ board: 'triangle' });
    assert.equal(tab.game.status, 'loading');
    await tab.set({ board: 'english' });
    assert.deepEqual([tab.game, tab.events], [before, events]);
  });

  it('leaves the old board on show, where it takes no jump', async () => {
    const tab = await new Browser().open();
    void tab.set({ board: 'triangle' });
    assert.equal(tab.tryJump('d2-d4'), false);
    assert.equal(tab.view.state.run.jumps.length, 0);
  });

  it('that is bad keeps the game until it is mended', async () => {
    const tab = await new Browser().open({ storage: 'none' });
    tab.play('d2-d4');
    tab.session.fail(new Problem('badDate'));
    assert.deepEqual([tab.game.status, tab.session.shown], ['error', undefined]);
    await tab.set({});
    assert.equal(tab.game.pegsLeft, 31);
  });
});

describe('a set-up that cannot be made', () => {
  it('is reported, and the game goes on', async () => {
    const generate = () => Promise.reject(new Error('out of memory'));
    const tab = await new Browser().open({ puzzle: 'cross' }, { generate });
    tab.play('d3-b3');
    tab.session.choose(readSettings({ board: 'triangle' }));
    await tab.session.loaded;
    assert.deepEqual([tab.game.pegsLeft, tab.problems[0].code], [5, 'failed']);
  });
});

describe('clearing a run', () => {
  it('is asked about only while it is under way, and any other intent says no', async () => {
    const tab = await new Browser().open();
    let times = 0;
    const clear = () => tab.session.afterConfirming(() => times++);
    clear();
    tab.play('d2-d4');
    clear();
    assert.deepEqual([times, tab.session.confirmation.about], [1, 'clearRun']);
    await tab.do('select', 0);
    tab.session.confirm();
    assert.equal(times, 1);
    clear();
    tab.session.confirm();
    assert.equal(times, 2);
  });
});

describe('with no controls', () => {
  it('a stuck game opens at its start, with its jumps still to redo', async () => {
    const browser = new Browser();
    const settings = { puzzle: 'square:oxxo:a1', controls: 'none' };
    (await browser.open(settings)).play('b1-d1');
    const tab = await browser.open(settings);
    assert.deepEqual([tab.game.status, tab.game.jumps], ['playing', []]);
    assert.equal(await tab.do('redo'), true);
  });

  it('a win stays only on a page that names its puzzle', async () => {
    for (const [settings, status] of [
      [{ daily: true }, 'won'],
      [{ startSize: 'few' }, 'playing'],
    ]) {
      const browser = new Browser();
      await (await browser.open({ ...settings, controls: 'none' })).playOn();
      assert.equal((await browser.open({ ...settings, controls: 'none' })).game.status, status);
    }
  });
});
