// Storage that is old, newer, damaged or full.
import { expect, fixture } from '@open-wc/testing';
import { addDays } from '../../.build/src/core/dates.js';
import { MAX_HELPED_PUZZLES } from '../../.build/src/game/progress/help.js';
import { MAX_GAMES_OF_A_KIND } from '../../.build/src/game/progress/saved-games.js';
import {
  CROSS,
  clearRecords,
  listen,
  mount,
  newGame,
  playOn,
  playOut,
  records,
  reload,
  setClock,
  status,
  storedKeys,
  types,
  visit,
} from '../support/elements.js';
import { leaveRoomFor } from '../support/mishaps.js';

const RELEASED = await (await fetch('/test/data/stored-format-1.json')).json();
const CROSS_RECORD = `peg-solitaire:record:${CROSS}`;
const stored = (key) => JSON.parse(localStorage.getItem(key));
const warnsNotSaved = (game) => /cannot save/.test(status(game));

describe('what the first release stored', () => {
  for (const { name, attributes, stored: texts, game: state, canRedo } of RELEASED.cases) {
    it(`opens whole, and is written again under the same keys: ${name}`, async () => {
      setClock(RELEASED.now);
      for (const [key, text] of Object.entries(texts))
        localStorage.setItem(key.replace(RELEASED.path, location.pathname), text);
      const [key] = storedKeys('game');
      const before = stored(key);
      const oldRecords = storedKeys('record').map(stored);
      const page = await fixture('<div><i></i></div>');
      const events = listen(page.firstChild);
      page.innerHTML = `<peg-solitaire storage="game" ${attributes}></peg-solitaire>`;
      const game = page.firstChild;
      await game.ready;

      expect(game.game).to.deep.include({
        ...state,
        aided: state.hints > 0 || state.solutionViewed,
      });
      expect(events).to.eql([]);
      expect(records(game)).to.have.deep.members(oldRecords);
      expect(game.redo()).to.equal(canRedo);

      game.restart();
      const after = stored(key);
      expect(storedKeys('game')).to.eql([key]);
      expect(JSON.stringify(after.recipe)).to.equal(JSON.stringify(before.recipe));
      expect([after.version, after.puzzle, after.line]).to.eql([2, before.puzzle, []]);
    });
  }

  it('as a record stays, until a win with as little help gives it its moves', async () => {
    const old = { version: 1, won: true, pegsLeft: 1, aided: false };
    localStorage.setItem(CROSS_RECORD, JSON.stringify(old));
    const game = await mount('puzzle="cross"');
    await game.requestHint();
    await playOut(game);
    expect(records(game)).to.eql([old]);
    game.restart();
    await playOut(game);
    expect(records(game)).to.eql([{ ...old, moves: game.game.moves }]);
  });
});

describe('what a newer release wrote', () => {
  it('is never read, replaced or removed', async () => {
    await playOut(await visit('puzzle="plus"'));
    const keys = [
      `record:${CROSS}`,
      `help:${CROSS}`,
      `game:${location.pathname}#0 puzzle:${CROSS}`,
    ];
    const future = Object.fromEntries(
      keys.map((key) => [`peg-solitaire:${key}`, '{"version":99,"future":true}']),
    );
    Object.assign(localStorage, future);
    const game = await visit('puzzle="cross"');
    await game.requestHint();
    await playOut(game);
    expect(status(game)).to.not.contain('personal best');
    await clearRecords(game);
    expect({ ...localStorage }).to.eql(future);
  });
});

describe('damaged data', () => {
  const WRONG_VALUES = [null, -1, 1.5, 99, 1e99, '', 'x', '2027-01-01', [], [[]], {}, true];

  it('in any field of a save never throws, nor makes New game repeat a puzzle', async () => {
    const page = 'board="triangle" start-size="more"';
    await playOn(await visit(page), 2);
    const [key] = storedKeys('game');
    const sound = stored(key);
    const damaged = WRONG_VALUES.flatMap((value) => [
      value,
      ...Object.keys(sound).map((field) => ({ ...sound, [field]: value })),
      ...Object.keys(sound.recipe).map((field) => ({
        ...sound,
        recipe: { ...sound.recipe, [field]: value },
      })),
    ]);
    for (const text of ['{', ...damaged.map((one) => JSON.stringify(one))]) {
      localStorage.setItem(key, text);
      const game = await visit(page);
      const events = listen(game);
      const isFinished = text.includes('"finished":true');
      expect(game.game.status, text).to.equal(isFinished ? 'finished' : 'playing');
      const seeds = new Set([game.game.seed]);
      for (let games = 0; games < 2; games++)
        seeds.add(await newGame(game).then(() => game.game.seed));
      expect([seeds.size, types(events)], text).to.eql([3, 'change change']);
    }
  });

  it('in a record is replaced by the next result', async () => {
    for (const text of ['{', 'null', '[]', '{"version":1,"won":true,"pegsLeft":-1}']) {
      localStorage.setItem(CROSS_RECORD, text);
      const game = await reload('puzzle="cross"');
      await playOut(game, 'd3-d1');
      game.finish();
      expect(records(game)).to.eql([{ version: 1, won: false, pegsLeft: 5, aided: false }]);
    }
  });
});

describe('what is kept', () => {
  const jumpsIn = async (page) => (await visit(page)).game.jumps.length;

  it('is bounded, at no cost to a record, a recent daily or another game', async () => {
    await playOut(await visit(), 'd2-d4');
    const dateOf = (day) => addDays('2027-03-15', day);
    const daily = (day) => `daily="${dateOf(day)}" board="triangle" start-size="5"`;
    for (let day = 0; day < MAX_GAMES_OF_A_KIND + 10; day++) {
      setClock(dateOf(day));
      await playOn(await visit(daily(day)), day ? 1 : Infinity);
    }
    expect(storedKeys('game')).to.have.length(MAX_GAMES_OF_A_KIND + 1);
    expect([await jumpsIn(daily(10)), await jumpsIn(daily(9))]).to.eql([1, 0]);
    const game = await visit();
    expect([game.game.jumps.length, records(game)[0].won]).to.eql([1, true]);
  });

  it('of help is bounded too', async () => {
    for (let i = 1; i <= MAX_HELPED_PUZZLES; i++)
      localStorage.setItem(`peg-solitaire:help:puzzle ${i}`, `{"version":2,"helps":[${i}]}`);
    await (await mount('puzzle="cross"')).requestHint();
    expect(storedKeys('help'))
      .to.have.length(MAX_HELPED_PUZZLES)
      .and.include(`peg-solitaire:help:${CROSS}`);
  });

  it('in a full store gives up only games that were left long ago', async () => {
    setClock('2027-03-14');
    await playOn(await visit('puzzle="plus"'), 1);
    setClock('2027-06-01');
    await playOn(await visit('puzzle="arrow"'), 1);
    leaveRoomFor(20);
    const game = await visit('puzzle="cross"');
    await playOn(game, 1);
    expect(warnsNotSaved(game)).to.equal(false);
    for (const [puzzle, jumps] of Object.entries({ plus: 0, arrow: 1, cross: 1 }))
      expect(await jumpsIn(`puzzle="${puzzle}"`), puzzle).to.equal(jumps);
  });

  it('is nothing with no room, which is said once, and no record is claimed', async () => {
    leaveRoomFor(0);
    const game = await visit('puzzle="cross"');
    const warnings = [];
    while (!game.game.won) warnings.push(await playOn(game, 1).then(() => warnsNotSaved(game)));
    expect(warnings).to.eql([true, false, false, false, false]);
    expect(status(game)).to.not.contain('personal best');
  });

  it('is all cleared by Clear records, once the player agrees', async () => {
    await (await visit('puzzle="plus"')).requestHint();
    const game = await visit('puzzle="cross"');
    await playOut(game);
    const stored = { ...localStorage };
    await clearRecords(game, 'confirmNo');
    expect({ ...localStorage })
      .to.eql(stored)
      .and.not.eql({});
    await clearRecords(game);
    expect(localStorage.length).to.equal(0);
  });
});
