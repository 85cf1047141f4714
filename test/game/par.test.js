import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { Browser, CROSS } from '../support/sessions.js';

const CHAIN = { puzzle: 'square:xxoxoxo' };

describe('par', () => {
  it('is null until it is proven, and a win without help then has three stars', async () => {
    const tab = await new Browser().open(CHAIN);
    await tab.playOn();
    assert.deepEqual([tab.game.par, tab.game.stars], [null, 3]);
  });

  it('is searched for only while its game is on the page', async () => {
    const searches = [];
    const findShortest = (_, signal) =>
      new Promise((resolve) => searches.push({ signal, resolve }));
    const tab = await new Browser().open(CHAIN, { findShortest });
    tab.session.suspend();
    tab.session.resume();
    assert.deepEqual(
      searches.map(({ signal }) => signal.aborted),
      [true, false],
    );
    searches[1].resolve([0, 2, 4].map((from) => ({ from, over: from + 1, to: from + 2 })));
    await settle();
    assert.equal(tab.game.par, 1);
  });
});

describe('a record', () => {
  it('of the first release stays, until a win with as little help gives it its moves', async () => {
    const browser = new Browser();
    const old = { won: true, pegsLeft: 1, aided: false };
    browser.store.write(`peg-solitaire:record:${CROSS}`, JSON.stringify({ version: 1, ...old }));
    const tab = await browser.open({ puzzle: 'cross' });
    await tab.do('ask', 'hint');
    await tab.playOn();
    assert.deepEqual(tab.records, [old]);
    await tab.do('restart');
    await tab.playOn();
    assert.deepEqual(tab.records, [{ ...old, moves: 5 }]);
  });
});
