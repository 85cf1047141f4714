import assert from 'node:assert/strict';
import { describe, it, test } from 'node:test';
import { addDays } from '../../.build/src/core/dates.js';
import { browserAt, readDailySettings, visit, winAt } from '../support/series.js';
import { Browser } from '../support/sessions.js';

const HOUR_MS = 60 * 60 * 1000;
const totals = ({ series }) => {
  const { played, won, streak, bestStreak } = series.history;
  return [played, won, streak, bestStreak];
};

test('a streak grows by the day, waits for today, and ends with a day missed', async () => {
  const browser = new Browser();
  await winAt(browser, '2027-03-15T09:00Z');
  const second = await winAt(browser, '2027-03-16T22:00Z');
  assert.deepEqual(totals(second), [2, 2, 2, 2]);
  assert.deepEqual(
    second.told.map(({ date, streak, won, seed }) => [date, streak, won, seed]),
    [['2027-03-16', 2, true, 'daily 2027-03-16']],
  );
  browser.time = new Date('2027-03-17T23:59Z');
  assert.deepEqual(totals(second), [2, 2, 2, 2]);
  browser.time = new Date('2027-03-18T00:00Z');
  assert.deepEqual(totals(second), [2, 2, 0, 2]);
});

test('a day counts if it was begun on the day, however late it is won, and no other does', async () => {
  const browser = new Browser();
  await winAt(browser, '2027-03-15T09:00Z');
  browser.time = new Date('2027-03-16T09:00Z');
  await (await visit(browser)).tab.playOn(1);

  browser.time = new Date('2027-03-17T08:00Z');
  const page = await visit(browser);
  assert.deepEqual(totals(page), [1, 1, 1, 1], 'the streak waits for a day that can still count');
  await page.tab.playOn();
  await page.open('2027-03-16');
  await page.tab.do('restart');
  await page.tab.playOn();
  assert.deepEqual(totals(page), [3, 3, 3, 3]);
  await page.open('2027-03-14');
  await page.tab.playOn();
  assert.deepEqual(totals(page), [4, 4, 3, 3]);
});

test('a day that an earlier release counted stays counted', async () => {
  const browser = browserAt('2027-03-16T09:00Z');
  const best = { won: true, pegsLeft: 1, moves: 5, par: 5, aided: false };
  const day = { version: 1, begun: true, begunOnDay: false, counts: true, best };
  browser.store.write('peg-solitaire:day:english::2027-03-15', JSON.stringify(day));
  assert.deepEqual(totals(await winAt(browser, '2027-03-16T09:00Z')), [2, 2, 2, 2]);
});

test('a game begun before midnight counts, through a reload and a fresh start', async () => {
  const browser = browserAt('2027-03-15T23:58Z');
  await (await visit(browser)).tab.playOn(2);
  browser.time = new Date('2027-03-16T00:05Z');
  const page = await visit(browser);
  assert.deepEqual([page.series.opened.date, page.tab.game.jumps.length], ['2027-03-15', 2]);
  await page.tab.do('restart');
  await page.tab.playOn();
  assert.deepEqual(totals(page), [1, 1, 1, 1]);
  browser.time = new Date('2027-03-16T00:20Z');
  assert.equal((await visit(browser)).series.opened.date, '2027-03-16');
});

test('a reload goes back to a game in the archive, but not on the next visit', async () => {
  const browser = browserAt('2027-03-15T09:00Z');
  const page = await visit(browser);
  await page.open('2027-03-01');
  await page.tab.playOn(2);
  assert.equal((await visit(browser)).series.opened.date, '2027-03-01');
  assert.equal((await visit(browser, { seed: 'other' })).series.opened.date, '2027-03-15');
  browser.time = new Date('2027-03-15T13:00Z');
  assert.equal((await visit(browser)).series.opened.date, '2027-03-15');
});

test('days of 23 and of 25 hours keep a streak, and say when the next comes', async () => {
  for (const [midnight, hours] of [
    ['2027-03-28T00:00Z', 23],
    ['2027-10-30T23:00Z', 25],
  ]) {
    const browser = new Browser();
    const start = Date.parse(midnight);
    await winAt(browser, start - 1);
    const page = await winAt(browser, start);
    assert.equal(page.series.msToNextDay, hours * HOUR_MS);
    assert.deepEqual(totals(await winAt(browser, start + hours * HOUR_MS)), [3, 3, 3, 3]);
  }
});

test('a changed time zone loses no day, and opens none that has not come', async () => {
  const browser = new Browser();
  await winAt(browser, '2027-03-15T01:00Z', { timeZone: 'Asia/Tokyo' });
  await winAt(browser, '2027-03-15T20:00Z', { timeZone: 'Asia/Tokyo' });
  const page = await visit(browser, { timeZone: 'America/Los_Angeles' });
  assert.deepEqual(totals(page), [1, 1, 1, 1]);
  await page.open('2027-03-16');
  assert.deepEqual([page.series.opened.date, page.tab.game.won], ['2027-03-15', true]);
  browser.time = new Date('2027-03-16T20:00Z');
  assert.deepEqual(totals(page), [2, 2, 2, 2]);
});

test('help stays with a day after its win, and a result from before the help stands', async () => {
  const browser = browserAt('2027-03-15T09:00Z');
  const page = await visit(browser);
  await page.tab.do('ask', 'hint');
  await page.tab.playOn();
  await page.tab.do('restart');
  assert.equal(page.tab.game.aided, true);
  const later = await visit(browser);
  await later.tab.do('restart');
  await later.winAtPar();
  assert.equal(later.series.history.days['2027-03-15'].stars, 1);

  await later.open('2027-03-08');
  await later.winAtPar();
  await later.tab.do('restart');
  await later.tab.do('ask', 'hint');
  await later.tab.playOn();
  assert.equal(later.series.history.days['2027-03-08'].stars, 3);
});

test('only a first or a better result is told, and the best one opens', async () => {
  const browser = browserAt('2027-03-21T09:00Z');
  const page = await visit(browser);
  const { par } = page.tab.game;
  assert.ok(par > 0);
  const giveUp = async () => {
    await page.tab.playOn(2);
    await page.tab.do('finish');
    await page.tab.do('restart');
  };
  await giveUp();
  await giveUp();
  assert.deepEqual(totals(page), [1, 0, 0, 0]);
  await page.winAtPar();
  await page.tab.do('restart');
  await giveUp();
  assert.deepEqual(
    page.told.map(({ won }) => won),
    [false, true],
  );
  page.tab.session.progress.clear();
  const { tab, series } = await visit(browser);
  assert.deepEqual([tab.game.status, tab.game.stars], ['won', 3]);
  assert.deepEqual(series.history.days, {
    '2027-03-21': { won: true, pegsLeft: 1, moves: par, par, aided: false, stars: 3 },
  });
  assert.deepEqual(tab.records, []);
});

test('two tabs share a day, and two series share nothing', async () => {
  const browser = browserAt('2027-03-15T09:00Z');
  const [first, second] = [await visit(browser), await visit(browser)];
  const other = await visit(browser, { seed: 'daily:2027-03-15' });
  await first.tab.playOn(3);
  second.tab.session.catchUp();
  await second.tab.playOn();
  first.tab.session.catchUp();
  assert.equal(first.tab.game.won, true);
  assert.deepEqual([first.told.length, second.told.length], [0, 1]);
  assert.deepEqual(totals(first), [1, 1, 1, 1]);
  assert.deepEqual([totals(other), other.tab.game.jumps], [[0, 0, 0, 0], []]);
});

test('ten years of days are all kept and counted, beside damaged ones', async () => {
  const browser = new Browser();
  await winAt(browser, '2027-03-15T09:00Z');
  const keyOf = (days) => `peg-solitaire:day:english::${addDays('2027-03-15', days)}`;
  const stored = browser.store.read(keyOf(0));
  assert.ok(stored.length + keyOf(0).length < 300);
  for (let day = 1; day < 3653; day++) browser.store.write(keyOf(day), stored);
  browser.store.write(keyOf(1000), '{"version":1,"best":"x"');
  browser.store.write('peg-solitaire:day:english::2030-99-99', stored);
  assert.deepEqual(totals(await winAt(browser, '2037-03-15T09:00Z')), [3653, 3653, 2653, 2653]);
});

test('a bad date or time zone names its attribute', () => {
  const fault = (code, attribute) => ({ code, attribute });
  assert.throws(() => readDailySettings({ timeZone: 'BST' }), fault('badTimeZone', 'time-zone'));
  assert.throws(() => readDailySettings({ since: '1.12.2026' }), fault('badDate', 'since'));
  assert.throws(() => readDailySettings({ date: '2027-02-30' }), fault('badDate', 'date'));
  assert.throws(() => readDailySettings({ date: '2026-11-30' }), fault('beforeSince', 'date'));
});

test('a reload stays on the day that was opened last, played or not', async () => {
  const browser = browserAt('2027-03-15T09:00Z');
  const page = await visit(browser);
  await page.tab.playOn(3);
  await page.open('2027-03-14');
  await page.tab.playOn(1);
  for (const date of ['2027-03-15', '2027-03-02']) {
    await page.open(date);
    assert.equal((await visit(browser)).series.opened.date, date);
  }
});

test('a win stays to be shared while its day is played again', async () => {
  const browser = new Browser();
  const { tab } = await winAt(browser, '2027-03-15T09:00Z');
  const { moves } = tab.game;
  await tab.do('restart');
  await tab.playOn(1);
  assert.equal((await visit(browser)).tab.session.shown.earned.moves, moves);
});

describe('storage that is allowed late', () => {
  it('keeps a win and a hint from before, over an earlier game of that day', async () => {
    const browser = browserAt('2027-03-15T09:00Z');
    await (await visit(browser)).tab.playOn(1);
    const page = await visit(browser, { storage: 'none' });
    await page.tab.do('ask', 'hint');
    await page.tab.playOn();
    await page.allowStorage();
    assert.equal(page.tab.session.confirmation, undefined);

    const later = await visit(browser);
    assert.deepEqual([totals(later), later.tab.game.stars], [[1, 1, 1, 1], 1]);
    await later.tab.do('restart');
    assert.equal(later.tab.game.aided, true);
  });

  it('opens yesterday’s game just after midnight, as a plain load does', async () => {
    const browser = browserAt('2027-03-15T23:50Z');
    await (await visit(browser)).tab.playOn(1);
    browser.time = new Date('2027-03-16T00:10Z');
    const page = await visit(browser, { storage: 'none' });
    assert.equal(page.series.opened.date, '2027-03-16');
    await page.allowStorage();
    assert.deepEqual([page.series.opened.date, page.tab.game.jumps.length], ['2027-03-15', 1]);
  });

  it('offers back an earlier game that the one in play has displaced', async () => {
    const browser = browserAt('2027-03-21T09:00Z');
    await (await visit(browser)).tab.playOn(5);
    const page = await visit(browser, { storage: 'none' });
    await page.tab.playOn(1);
    await page.allowStorage();
    assert.equal(page.tab.session.confirmation.about, 'resumeSave');
    page.tab.session.confirm();
    await page.tab.session.loaded;
    assert.equal((await visit(browser)).tab.game.jumps.length, 5);
  });
});
