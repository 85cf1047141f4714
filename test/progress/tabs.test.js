import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Browser, FIVE_JUMPS, solveNow } from '../support/sessions.js';

describe('two tabs with one saved game', () => {
  it('lose no jump to a hint in the stale one', async () => {
    const browser = new Browser();
    const [first, second] = [await browser.open(), await browser.open()];
    first.play(FIVE_JUMPS);
    await second.do('ask', 'hint');
    const { jumps, hints } = (await browser.open()).game;
    assert.deepEqual([jumps, hints], [first.game.jumps, 1]);
  });

  it('keep a won daily, and finish it once', async () => {
    const browser = new Browser();
    const [first, second] = [
      await browser.open({ daily: true }),
      await browser.open({ daily: true }),
    ];
    const [{ from, to }] = (await solveNow(second.view.state.run.start)).solution;
    await first.playOn();
    assert.equal(await second.do('jump', from, to), false);
    assert.equal(await second.do('finish'), false);
    assert.deepEqual([second.game.status, second.events], ['won', ['change', 'change']]);
    assert.equal((await browser.open({ daily: true })).game.status, 'won');
  });

  it('follow each other to a new puzzle, and drop the intent that was meant for the old', async () => {
    const browser = new Browser();
    const first = await browser.open({ startSize: 'more' });
    const second = await browser.open({ startSize: 'more' });
    await first.newGame();
    await first.playOn(2);
    assert.equal(await second.do('undo'), undefined);
    assert.deepEqual(second.game, first.game);
  });

  it('lose nothing to a solution that arrives late in the stale one', async () => {
    const browser = new Browser();
    const { promise: gate, resolve: open } = deferred();
    const slowSolver = (position) => gate.then(() => solveNow(position));
    const slow = await browser.open({ puzzle: 'plus' }, { solver: slowSolver });
    const quick = await browser.open({ puzzle: 'plus' });
    const asked = slow.do('ask', 'solution');
    await quick.playOn(3);
    open();
    await asked;
    assert.equal((await browser.open({ puzzle: 'plus' })).game.jumps.length, 3);
  });

  it('ask before clearing jumps that only the other has seen, and again if they grow', async () => {
    const browser = new Browser();
    const [first, second] = [await browser.open(), await browser.open()];
    first.play('d2-d4');
    second.session.afterConfirming(() => second.do('restart'));
    assert.equal(second.session.confirmation.about, 'clearRun');
    first.play('f3-d3');
    second.session.confirm();
    assert.equal(second.game.jumps.length, 2);
  });
});

describe('storage that is allowed after the page has loaded', () => {
  async function returningVisitor(settings) {
    const browser = new Browser();
    const earlier = await browser.open(settings);
    await earlier.playOn(3);
    return {
      browser,
      saved: earlier.game,
      tab: await browser.open({ ...settings, storage: 'none' }),
    };
  }

  for (const settings of [{}, { startSize: 'more' }, { daily: true }, { puzzle: 'cross' }]) {
    it(`resumes the save of ${JSON.stringify(settings)}`, async () => {
      const { browser, saved, tab } = await returningVisitor(settings);
      await tab.set({ storage: 'game' });
      assert.deepEqual(tab.game, saved);
      assert.deepEqual((await browser.open(settings)).game, saved);
    });
  }

  it('keeps the game in play, and offers the saved one back until the player chooses', async () => {
    for (const [answer, jumps] of [
      ['confirm', 3],
      ['decline', 2],
    ]) {
      const { browser, tab } = await returningVisitor({});
      tab.play('b4-d4');
      await tab.set({ storage: 'game' });
      assert.deepEqual([tab.game.jumps.length, tab.session.confirmation.about], [1, 'resumeSave']);

      await tab.set({ hints: 'off' });
      tab.play('c2-c4');
      tab.session.dismissConfirmation();
      assert.equal((await browser.open()).game.jumps.length, 3, 'nothing is lost meanwhile');

      tab.session[answer]();
      await tab.session.loaded;
      assert.deepEqual([tab.game.jumps.length, tab.session.confirmation], [jumps, undefined]);
      assert.deepEqual((await browser.open()).game, tab.game);
    }
  });

  it('loses neither game where it cannot ask', async () => {
    const { browser, tab } = await returningVisitor({ controls: 'none' });
    tab.play('b4-d4');
    await tab.set({ storage: 'game' });
    assert.deepEqual([tab.game.jumps.length, tab.session.confirmation], [1, undefined]);
    assert.equal((await browser.open()).game.jumps.length, 3);
  });

  it('keeps a record that was set before', async () => {
    const browser = new Browser();
    const tab = await browser.open({ puzzle: 'cross', storage: 'none' });
    await tab.playOn();
    await tab.set({ storage: 'records' });
    assert.equal((await browser.open()).records[0].won, true);
  });

  it('saves the game in play where there is no save', async () => {
    const browser = new Browser();
    const tab = await browser.open({ startSize: 'more', storage: 'none' });
    await tab.playOn(2);
    assert.deepEqual(browser.store.keys(), []);
    await tab.set({ storage: 'game' });
    assert.deepEqual((await browser.open({ startSize: 'more' })).game, tab.game);
  });
});

function deferred() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}
