import assert from 'node:assert/strict';
import { it } from 'node:test';
import { readSettings } from '../../.build/src/engine/settings.js';
import { SetupForm } from '../../.build/src/game/setup/setup-form.js';
import { Browser } from '../support/sessions.js';

const WEEKDAY = { shape: 'symmetric', difficulty: 'weekday' };
const formFor = (settings) => new SetupForm(readSettings(settings), () => {});

it('a symmetric game resumes, and is saved and recorded apart from one of any shape', async () => {
  const browser = new Browser();
  await (await browser.open({ seed: 'a', startSize: 6 })).playOn();
  const settings = { seed: 'a', startSize: 6, shape: 'symmetric' };
  const tab = await browser.open(settings);
  await tab.playOn(2);
  assert.deepEqual((await browser.open(settings)).game, tab.game);
  await tab.playOn();
  assert.equal(browser.keys('game').length, 2);
  assert.deepEqual(browser.keys('record').toSorted(), [
    'peg-solitaire:record:random:english:6:any:',
    'peg-solitaire:record:random:english:6:any::symmetric',
  ]);
});

it('a weekday puzzle resumes under a key that ends as a daily’s does', async () => {
  const browser = new Browser();
  browser.time = new Date('2027-03-16T12:00:00Z');
  const settings = { ...WEEKDAY, daily: true, timeZone: 'UTC' };
  const tab = await browser.open(settings);
  await tab.playOn(2);
  assert.deepEqual((await browser.open(settings)).game, tab.game);
  assert.deepEqual(browser.keys('game'), [
    'peg-solitaire:game:/page#0 random-symmetric:english:10:any:weekday:daily 2027-03-16::',
  ]);
});

it('New game goes on from a weekday seed, though the next seed has no date', async () => {
  const tab = await new Browser().open({ ...WEEKDAY, seed: 'gazette 2027-03-16' });
  await tab.newGame();
  assert.deepEqual(tab.problems, []);
  assert.notEqual(tab.game.seed, 'gazette 2027-03-16');
});

it('the set-up keeps the shape of a weekday puzzle, and offers its size', () => {
  const { pegs, shape, difficulty } = readSettings(
    formFor({ ...WEEKDAY, daily: '2027-03-17' }).settings,
  );
  assert.deepEqual([pegs, shape, difficulty], [11, 'symmetric', null]);
});

it('the set-up moves a full board’s vacancy onto an axis', () => {
  const form = formFor({ board: 'european' });
  form.set({ symmetric: true });
  assert.notEqual(readSettings(form.settings).vacancy, form.basis.vacancy);
});
