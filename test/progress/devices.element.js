// Progress that goes from one device to another. An element that stores nothing is a device.
import { expect } from '@open-wc/testing';
import { mergeProgress } from '../../dist/engine.js';
import {
  find,
  mount,
  playOn,
  playOut,
  press,
  reload,
  setClock,
  status,
  statusBecomes,
  textOf,
} from '../support/elements.js';

const [DAILY, COURSE] = ['peg-solitaire-daily', 'peg-solitaire-course'];
const UTC = 'time-zone="UTC"';
const jumpCount = ({ player }) => player.game.jumps.length;

/** Plays on a device that begins with this progress, and gives what it has then. */
async function elsewhere(progress, play, attributes = UTC, tag = DAILY) {
  const element = await mount(`${attributes} storage="none"`, tag);
  await element.mergeProgress(progress);
  await play(element.player);
  element.remove();
  return element.progress;
}

function fiddle(game) {
  return playOn(game, 1).then(() => {
    for (let times = 0; times < 20; times++) game.undo() && game.redo();
    game.undo();
  });
}

describe('a merge', () => {
  beforeEach(() => setClock('2027-03-21T09:00Z'));

  it('keeps eleven jumps over a later one that was undone, from wherever that began', async () => {
    const daily = await mount(UTC, DAILY);
    await playOn(daily.player, 3);
    const earlier = daily.progress;
    await playOn(daily.player, 8);
    for (const begunFrom of [null, earlier]) {
      const other = await elsewhere(begunFrom, fiddle);
      await daily.mergeProgress(other);
      expect(jumpCount(daily)).to.equal(11);
    }
    daily.player.undo();
    expect(jumpCount(await reload(UTC, DAILY))).to.equal(10);
  });

  it('reverts no undo and no fresh start, and passes both on', async () => {
    const daily = await mount(UTC, DAILY);
    await playOn(daily.player, 5);
    const older = daily.progress;
    for (const [act, jumps] of [
      ['undo', 4],
      ['restart', 0],
    ]) {
      daily.player[act]();
      await daily.mergeProgress(older);
      expect(jumpCount(daily)).to.equal(jumps);
      await elsewhere(mergeProgress(older, daily.progress), (game) =>
        expect(game.game.jumps.length).to.equal(jumps),
      );
    }
  });

  it('takes no harm from a clock that is a year ahead', async () => {
    setClock('2028-03-21T09:00Z');
    const ahead = mergeProgress(
      await elsewhere(null, (game) => playOn(game, 1), 'date="2027-03-14"'),
      await elsewhere(null, (game) => game.requestHint().then(() => playOut(game)), '', COURSE),
    );
    setClock('2027-03-21T09:00Z');
    await (await mount('', COURSE)).player.requestHint();
    const daily = await reload(UTC, DAILY);
    await daily.open('2027-03-14');
    await playOn(daily.player, 3);
    await daily.mergeProgress(ahead);
    await playOn(daily.player, 1);
    await daily.mergeProgress(ahead);
    const again = await reload(UTC, DAILY);
    expect([again.player.game.seed, jumpCount(again)]).to.eql(['daily 2027-03-14', 4]);
    expect((await reload('level="1"', COURSE)).player.game.aided).to.equal(true);
  });

  it('counts a day for nothing until it has come', async () => {
    const won = { version: 1, begun: true, begunOnDay: true, best: { won: true, pegsLeft: 1 } };
    const days = [17, 18, 19, 20, 22].map((day) => [`english::2027-03-${day}`, won]);
    const daily = await mount(UTC, DAILY);
    await daily.mergeProgress({ version: 1, days: Object.fromEntries(days) });
    expect(daily.history).to.include({ played: 4, won: 4, streak: 4, bestStreak: 4 });
    expect(daily.history.days).to.not.have.property('2027-03-22');
  });

  it('into an element that stores nothing stores nothing, whatever stands beside it', async () => {
    const progress = await elsewhere(null, (game) => playOut(game));
    await mount('storage="game"');
    const daily = await mount(`${UTC} storage="none"`, DAILY);
    await daily.mergeProgress(progress);
    expect([daily.history.won, localStorage.length]).to.eql([1, 0]);
  });
});

describe('a win from before consent has had the help of an earlier visit', () => {
  for (const [tag, attributes, stored] of [
    ['peg-solitaire', 'puzzle="cross"', ({ records }) => Object.values(records)[0]],
    [DAILY, 'date="2026-12-07"', ({ days }) => Object.values(days)[0].best],
    [COURSE, 'puzzles="cross"', ({ levels }) => Object.values(levels)[0].best],
  ]) {
    it(`in <${tag}>`, async () => {
      const gameIn = (element) => element.player ?? element;
      await gameIn(await mount(attributes, tag)).requestHint();
      const element = await reload(`${attributes} storage="none"`, tag);
      await playOut(gameIn(element));
      element.storage = 'game';
      await element.ready;
      expect([stored(element.progress).aided, gameIn(element).game.stars]).to.eql([true, 1]);
    });
  }
});

describe('an aim of two pegs', () => {
  it('outlasts a reload, and is told when it is reached, also on the card', async () => {
    const settings = 'puzzle="square:xxooooxx" storage="game"';
    let game = await mount(settings);
    await statusBecomes(game, /You can get down to 2 pegs/);
    await press(game, 'playForBest');
    await playOut(game, 'a1-c1');
    game = await reload(settings);
    expect(textOf(find(game, '.tally'))).to.contain('aim 2');
    await playOut(game, 'h1-f1');
    expect(status(game)).to.contain('Down to 2');
    await press(game, 'finish');
    game = await reload(settings);
    expect(textOf(find(game, '[part=result]'))).to.contain('Down to 2');
  });
});
