import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { addDays } from '../../.build/src/core/dates.js';
import { MAX_HELPED_PUZZLES } from '../../.build/src/game/progress/help.js';
import { MAX_GAMES_OF_A_KIND } from '../../.build/src/game/progress/saved-games.js';
import { memoryStore } from '../../.build/src/platform/storage/store.js';
import { VersionedStore } from '../../.build/src/platform/storage/versioned-store.js';
import { Browser, CROSS } from '../support/sessions.js';

const RELEASED = JSON.parse(readFileSync('test/data/stored-format-1.json', 'utf8'));

function settingsOf(attributes) {
  const pairs = [...attributes.matchAll(/([\w-]+)(?:="(.*?)")?/g)];
  const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries(pairs.map(([, name, value = '']) => [camelCase(name), value]));
}

describe('what the first release stored', () => {
  for (const { name, attributes, stored, game, canRedo } of RELEASED.cases) {
    it(`opens whole, and is written again under the same keys: ${name}`, async () => {
      const browser = new Browser();
      browser.time = new Date(RELEASED.now);
      for (const [key, text] of Object.entries(stored)) browser.store.write(key, text);
      const settings = settingsOf(attributes);
      const place = () => `${RELEASED.path}#${settings.id ?? 0}`;
      const tab = await browser.open(settings, { place });

      assert.deepEqual(tab.game, { ...tab.game, ...game });
      assert.equal(tab.game.aided, game.hints > 0 || game.solutionViewed);
      assert.deepEqual(tab.events, []);
      const records = browser.keys('record').map((key) => JSON.parse(stored[key]));
      assert.deepEqual(
        tab.records.map((result) => ({ version: 1, ...result })),
        records,
      );
      assert.equal(await tab.do('redo'), canRedo);

      await tab.do('restart');
      const [key, ...others] = browser.keys('game');
      assert.deepEqual(others, []);
      const [before, after] = [stored[key], browser.store.read(key)].map((text) =>
        JSON.parse(text),
      );
      assert.equal(JSON.stringify(after.recipe), JSON.stringify(before.recipe));
      assert.deepEqual([after.version, after.puzzle, after.line], [2, before.puzzle, []]);
    });
  }
});

describe('a personal best', () => {
  it('is not claimed by a first lost run, which is kept all the same', async () => {
    const tab = await new Browser().open();
    tab.play('d2-d4');
    await tab.do('finish');
    assert.deepEqual([tab.session.shown.isNewRecord, tab.records[0].pegsLeft], [false, 31]);

    await tab.do('restart');
    tab.play('d2-d4 f3-d3');
    await tab.do('finish');
    assert.deepEqual([tab.session.shown.isNewRecord, tab.records[0].pegsLeft], [true, 30]);
  });
});

describe('versions', () => {
  it('never read, replace or remove what a newer release wrote', async () => {
    const browser = new Browser();
    const future = '{"version":99,"future":true}';
    const keys = [`record:${CROSS}`, `help:${CROSS}`, `game:/page#0 puzzle:${CROSS}`];
    for (const key of keys) browser.store.write(`peg-solitaire:${key}`, future);
    const tab = await browser.open({ puzzle: 'cross' });
    await tab.do('ask', 'hint');
    await tab.playOn();
    assert.equal(tab.session.shown.isNewRecord, false);
    tab.session.progress.clear();
    assert.deepEqual(browser.store.keys().map(browser.store.read), [future, future, future]);
  });

  it('open an older item when a format’s version is raised', () => {
    const store = memoryStore();
    store.write('peg-solitaire:thing:a', '{"version":1,"size":3}');
    const read = ({ size, width }, version) => (version === 1 ? size : width);
    const things = new VersionedStore(store, {
      sort: 'thing',
      version: 2,
      read,
    });
    assert.equal(things.get('a'), 3);
  });
});

describe('damaged data', () => {
  const WRONG_VALUES = [null, -1, 1.5, 99, 1e99, '', 'x', '2027-01-01', [], [[]], {}, true];

  it('in any field of a save never throws, nor makes New game repeat a puzzle', async () => {
    const settings = { board: 'triangle', startSize: 'more' };
    const browser = new Browser();
    await (await browser.open(settings)).playOn(2);
    const [key] = browser.keys('game');
    const sound = JSON.parse(browser.store.read(key));
    const damaged = WRONG_VALUES.flatMap((value) => [
      value,
      ...Object.keys(sound).map((field) => ({ ...sound, [field]: value })),
      ...Object.keys(sound.recipe).map((field) => ({
        ...sound,
        recipe: { ...sound.recipe, [field]: value },
      })),
    ]);
    for (const text of ['{', ...damaged.map((one) => JSON.stringify(one))]) {
      browser.store.write(key, text);
      const tab = await browser.open(settings);
      assert.equal(
        tab.game.status,
        text.includes('"finished":true') ? 'finished' : 'playing',
        text,
      );
      const seeds = new Set([tab.game.seed]);
      for (let games = 0; games < 2; games++)
        seeds.add(await tab.newGame().then(() => tab.game.seed));
      assert.deepEqual([seeds.size, tab.problems], [3, []], text);
    }
  });

  it('in a record is replaced by the next result', async () => {
    for (const text of ['{', 'null', '[]', '{"version":1,"won":true,"pegsLeft":-1}']) {
      const browser = new Browser();
      browser.store.write(`peg-solitaire:record:${CROSS}`, text);
      const tab = await browser.open({ puzzle: 'cross' });
      tab.play('d3-d1');
      await tab.do('finish');
      assert.deepEqual(tab.records, [{ won: false, pegsLeft: 5, aided: false }]);
    }
  });
});

describe('what is kept', () => {
  it('is bounded, at no cost to a record, a recent daily or another game', async () => {
    const browser = new Browser();
    (await browser.open()).play('d2-d4');
    const daily = (day) => ({
      daily: addDays('2027-03-15', day),
      board: 'triangle',
      startSize: 5,
    });
    const days = MAX_GAMES_OF_A_KIND + 10;
    for (let day = 0; day < days; day++) {
      browser.time = new Date(daily(day).daily);
      await (await browser.open(daily(day))).playOn(day ? 1 : Infinity);
    }
    assert.equal(browser.keys('game').length, MAX_GAMES_OF_A_KIND + 1);
    assert.equal((await browser.open(daily(10))).game.jumps.length, 1);
    assert.equal((await browser.open(daily(9))).game.jumps.length, 0);
    const tab = await browser.open();
    assert.deepEqual([tab.game.jumps.length, tab.records[0].won], [1, true]);
  });

  it('of help is bounded too', async () => {
    const browser = new Browser();
    const tab = await browser.open({ startSize: 'many', storage: 'records' });
    for (let games = 0; games < MAX_HELPED_PUZZLES + 5; games++) {
      await tab.do('ask', 'hint');
      await tab.newGame();
    }
    assert.equal(browser.keys('help').length, MAX_HELPED_PUZZLES);
  });

  it('in a full store gives up only games that were left long ago', async () => {
    const browser = new Browser();
    await (await browser.open({ puzzle: 'plus' })).playOn(1);
    browser.time = new Date('2027-06-01');
    await (await browser.open({ puzzle: 'arrow' })).playOn(1);
    browser.quota = browser.store.keys().map(browser.store.read).join('').length + 20;
    const tab = await browser.open({ puzzle: 'cross' });
    await tab.playOn(1);
    assert.equal(tab.session.warnsNotSaved, false);
    const jumpsIn = async (puzzle) => (await browser.open({ puzzle })).game.jumps.length;
    assert.deepEqual(await Promise.all(['plus', 'arrow', 'cross'].map(jumpsIn)), [0, 1, 1]);
  });

  it('is nothing with no room, which is said once, and no record is claimed', async () => {
    const browser = new Browser();
    browser.quota = 0;
    const tab = await browser.open({ puzzle: 'cross' });
    const warnings = [];
    while (!tab.game.won) warnings.push(await tab.playOn(1).then(() => tab.session.warnsNotSaved));
    assert.deepEqual(warnings, [true, false, false, false, false]);
    assert.equal(tab.session.shown.isNewRecord, false);
  });

  it('is all cleared by Clear records, once the player agrees', async () => {
    const browser = new Browser();
    await (await browser.open({ puzzle: 'plus' })).do('ask', 'hint');
    const tab = await browser.open({ puzzle: 'cross' });
    await tab.playOn();
    tab.session.askToClearRecords();
    tab.session.dismissConfirmation();
    assert.equal(browser.store.keys().length, 4);
    tab.session.askToClearRecords();
    tab.session.confirm();
    assert.deepEqual(browser.store.keys(), []);
  });
});
