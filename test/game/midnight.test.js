import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Browser } from '../support/sessions.js';

const DAILY = { daily: true, timeZone: 'Europe/Berlin' };

async function beforeMidnight(jumps) {
  const browser = new Browser();
  browser.time = new Date('2027-03-14T23:58:00+01:00');
  const tab = await browser.open(DAILY);
  await tab.playOn(jumps);
  browser.time = new Date('2027-03-15T00:02:00+01:00');
  return { browser, tab };
}

it('a won daily is not cleared without a question', async () => {
  const tab = await new Browser().open(DAILY);
  await tab.playOn();
  tab.session.afterConfirming(() => tab.do('restart'));
  assert.deepEqual([tab.game.status, tab.session.confirmation.about], ['won', 'clearWin']);
});

describe('a daily puzzle at midnight', () => {
  it('survives a reload while it is under way, until the player moves on', async () => {
    const { browser, tab } = await beforeMidnight(2);
    const reloaded = await browser.open(DAILY);
    assert.deepEqual([reloaded.game, reloaded.session.isPastDay], [tab.game, true]);
    await reloaded.newGame();
    assert.equal(reloaded.game.seed, 'daily 2027-03-15');
    assert.equal((await browser.open(DAILY)).game.seed, 'daily 2027-03-15');
    assert.deepEqual((await browser.open({ daily: '2027-03-14' })).game, tab.game);
  });

  it('gives way to today’s on a reload once it is won, or hours later', async () => {
    const won = await beforeMidnight(Infinity);
    assert.equal((await won.browser.open(DAILY)).game.seed, 'daily 2027-03-15');
    const { browser } = await beforeMidnight(2);
    browser.time = new Date('2027-03-15T08:00:00+01:00');
    assert.equal((await browser.open(DAILY)).game.seed, 'daily 2027-03-15');
  });

  it('moves on when the page is seen again, unless it is under way', async () => {
    for (const [jumps, seed] of [
      [0, 'daily 2027-03-15'],
      [2, 'daily 2027-03-14'],
      [Infinity, 'daily 2027-03-15'],
    ]) {
      const { tab } = await beforeMidnight(jumps);
      tab.session.comeBack();
      await tab.session.loaded;
      assert.equal(tab.game.seed, seed);
    }
  });

  it('stays while its jumps can still be redone', async () => {
    const { browser, tab } = await beforeMidnight(1);
    await tab.do('undo');
    tab.session.comeBack();
    assert.deepEqual(
      [tab.game.seed, (await browser.open(DAILY)).game.seed],
      Array(2).fill('daily 2027-03-14'),
    );
  });

  it('does not overwrite the new day’s game from another tab', async () => {
    const { browser, tab } = await beforeMidnight(0);
    const today = await browser.open(DAILY);
    await today.playOn();
    await tab.newGame();
    assert.deepEqual(tab.game, today.game);
  });
});
