// A daily over many days: its streak, its results and its saved games.
import { expect } from '@open-wc/testing';
import { addDays } from '../../.build/src/core/dates.js';
import {
  actions,
  clearRecords,
  find,
  isAsking,
  listen,
  mount,
  playOn,
  playOut,
  press,
  records,
  reload,
  set,
  setClock,
  textOf,
  winAtPar,
  withPar,
} from '../support/elements.js';

const DAILY = 'peg-solitaire-daily';
const HOUR_MS = 60 * 60 * 1000;

// Of two attributes with one name, the first counts.
const inLondon = (attributes = '') => `${attributes} time-zone="Europe/London"`;
const openTab = (attributes) => mount(inLondon(attributes), DAILY);
const dayShown = ({ player }) => player.game.seed.slice(-10);
const totals = ({ history }) => [history.played, history.won, history.streak, history.bestStreak];

function visitAt(time, attributes) {
  if (time) setClock(time);
  return reload(inLondon(attributes), DAILY);
}

const visitAgain = (attributes) => visitAt(undefined, attributes);

async function winAt(time, attributes) {
  const daily = await visitAt(time, attributes);
  await playOut(daily.player);
  return daily;
}

function daysTold(daily) {
  const told = [];
  daily.addEventListener('peg-day', ({ detail }) => told.push(detail));
  return told;
}

describe('a streak', () => {
  it('grows by the day, waits for today, and ends with a day missed', async () => {
    await winAt('2027-03-15T09:00Z');
    const daily = await visitAt('2027-03-16T22:00Z');
    const told = daysTold(daily);
    await playOut(daily.player);
    expect(totals(daily)).to.eql([2, 2, 2, 2]);
    expect(told.map(({ date, streak, won, seed }) => [date, streak, won, seed])).to.eql([
      ['2027-03-16', 2, true, 'daily 2027-03-16'],
    ]);
    setClock('2027-03-17T23:59Z');
    expect(totals(daily)).to.eql([2, 2, 2, 2]);
    setClock('2027-03-18T00:00Z');
    expect(totals(daily)).to.eql([2, 2, 0, 2]);
  });

  it('counts a day that was begun on the day, however late it is won, and no other', async () => {
    await winAt('2027-03-15T09:00Z');
    await playOn((await visitAt('2027-03-16T09:00Z')).player, 1);

    const daily = await visitAt('2027-03-17T08:00Z');
    expect(totals(daily), 'it waits for a day that can still count').to.eql([1, 1, 1, 1]);
    await playOut(daily.player);
    await daily.open('2027-03-16');
    daily.player.restart();
    await playOut(daily.player);
    expect(totals(daily)).to.eql([3, 3, 3, 3]);
    await daily.open('2027-03-14');
    await playOut(daily.player);
    expect(totals(daily)).to.eql([4, 4, 3, 3]);
  });

  it('keeps a day that an earlier release counted', async () => {
    const best = { won: true, pegsLeft: 1, moves: 5, par: 5, aided: false };
    const day = { version: 1, begun: true, begunOnDay: false, counts: true, best };
    localStorage.setItem('peg-solitaire:day:english::2027-03-15', JSON.stringify(day));
    expect(totals(await winAt('2027-03-16T09:00Z'))).to.eql([2, 2, 2, 2]);
  });

  it('counts a game begun before midnight, through a reload and a fresh start', async () => {
    await playOn((await visitAt('2027-03-15T23:58Z')).player, 2);
    const daily = await visitAt('2027-03-16T00:05Z');
    expect([dayShown(daily), daily.player.game.jumps.length]).to.eql(['2027-03-15', 2]);
    daily.player.restart();
    await playOut(daily.player);
    expect(totals(daily)).to.eql([1, 1, 1, 1]);
    expect(dayShown(await visitAt('2027-03-16T00:20Z'))).to.equal('2027-03-16');
  });

  it('outlasts days of 23 and of 25 hours, which say when the next comes', async () => {
    for (const [midnight, hours] of [
      ['2027-03-28T00:00Z', 23],
      ['2027-10-30T23:00Z', 25],
    ]) {
      localStorage.clear();
      const after = (ms) => new Date(Date.parse(midnight) + ms).toISOString();
      await winAt(after(-60_000));
      const { player } = await winAt(midnight);
      expect(textOf(find(player, '[part=result]'))).to.contain(`${hours} hours`);
      expect(totals(await winAt(after(hours * HOUR_MS)))).to.eql([3, 3, 3, 3]);
    }
  });

  it('loses no day to a changed time zone, which opens none that has not come', async () => {
    await winAt('2027-03-15T01:00Z', 'time-zone="Asia/Tokyo"');
    await winAt('2027-03-15T20:00Z', 'time-zone="Asia/Tokyo"');
    const daily = await visitAgain('time-zone="America/Los_Angeles"');
    expect(totals(daily)).to.eql([1, 1, 1, 1]);
    await daily.open('2027-03-16');
    expect([dayShown(daily), daily.player.game.won]).to.eql(['2027-03-15', true]);
    setClock('2027-03-16T20:00Z');
    expect(totals(daily)).to.eql([2, 2, 2, 2]);
  });

  it('runs through ten years of days, beside damaged ones', async () => {
    await winAt('2027-03-15T09:00Z');
    const keyOf = (days) => `peg-solitaire:day:english::${addDays('2027-03-15', days)}`;
    const stored = localStorage.getItem(keyOf(0));
    expect(stored.length + keyOf(0).length).to.be.below(300);
    for (let day = 1; day < 3653; day++) localStorage.setItem(keyOf(day), stored);
    localStorage.setItem(keyOf(1000), '{"version":1,"best":"x"');
    localStorage.setItem('peg-solitaire:day:english::2030-99-99', stored);
    expect(totals(await winAt('2037-03-15T09:00Z'))).to.eql([3653, 3653, 2653, 2653]);
  });
});

describe('a day’s result', () => {
  it('has help even after a win, and stands if it came before the help', async () => {
    const first = (await visitAt('2027-03-15T09:00Z')).player;
    await first.requestHint();
    await playOut(first);
    first.restart();
    expect(first.game.aided).to.equal(true);
    const daily = await visitAgain();
    const { player } = daily;
    player.restart();
    await winAtPar(player);
    expect(daily.history.days['2027-03-15'].stars).to.equal(1);

    await daily.open('2027-03-08');
    await winAtPar(player);
    player.restart();
    await player.requestHint();
    await playOut(player);
    expect(daily.history.days['2027-03-08'].stars).to.equal(3);
  });

  it('is told only if it is the first or a better one, and the best one opens', async () => {
    const daily = await visitAt('2027-03-21T09:00Z');
    const { player } = daily;
    const told = daysTold(daily);
    const giveUp = async () => {
      await playOn(player, 2);
      player.finish();
      player.restart();
    };
    await giveUp();
    await giveUp();
    expect(totals(daily)).to.eql([1, 0, 0, 0]);
    await winAtPar(player);
    const { par } = await withPar(player);
    player.restart();
    await giveUp();
    expect(told.map(({ won }) => won)).to.eql([false, true]);
    expect(records(daily)).to.eql([]);

    await clearRecords(await reload());
    const later = await visitAgain();
    expect(later.player.game).to.include({ status: 'won', stars: 3 });
    expect(later.history.days).to.eql({
      '2027-03-21': { won: true, pegsLeft: 1, moves: par, par, aided: false, stars: 3 },
    });
  });

  it('stays to be shared while the day is played again', async () => {
    const { player } = await winAt('2027-03-15T09:00Z');
    player.restart();
    await playOn(player, 1);
    const later = (await visitAgain()).player;
    expect(later.game.jumps).to.have.length(1);
    await press(later, 'menu');
    expect(actions(later)).to.include('share');
  });

  it('is shared by two tabs, and not by two series', async () => {
    setClock('2027-03-15T09:00Z');
    const [first, second] = [await openTab(), await openTab()];
    const other = await openTab('seed="daily:2027-03-15"');
    const told = [first, second].map(daysTold);
    await playOn(first.player, 3);
    await playOut(second.player);
    expect([first.player.game.won, totals(first)]).to.eql([true, [1, 1, 1, 1]]);
    expect(told.map(({ length }) => length)).to.eql([0, 1]);
    expect([totals(other), other.player.game.jumps]).to.eql([[0, 0, 0, 0], []]);
  });
});

describe('a reload', () => {
  it('goes back to a game in the archive, but not on the next visit', async () => {
    const daily = await visitAt('2027-03-15T09:00Z');
    await daily.open('2027-03-01');
    await playOn(daily.player, 2);
    expect(dayShown(await visitAgain())).to.equal('2027-03-01');
    expect(dayShown(await visitAgain('seed="other"'))).to.equal('2027-03-15');
    expect(dayShown(await visitAt('2027-03-15T13:00Z'))).to.equal('2027-03-15');
  });

  it('stays on the day that was opened last, played or not', async () => {
    let daily = await visitAt('2027-03-15T09:00Z');
    await playOn(daily.player, 3);
    await daily.open('2027-03-14');
    await playOn(daily.player, 1);
    for (const date of ['2027-03-15', '2027-03-02']) {
      await daily.open(date);
      daily = await visitAgain();
      expect(dayShown(daily)).to.equal(date);
    }
  });
});

describe('a bad date or time zone', () => {
  it('names its attribute', async () => {
    const daily = await mount('', DAILY);
    const events = listen(daily);
    for (const [attribute, value, code] of [
      ['time-zone', 'BST', 'badTimeZone'],
      ['since', '1.12.2026', 'badDate'],
      ['date', '2027-02-30', 'badDate'],
      ['date', '2026-11-30', 'beforeSince'],
    ]) {
      daily.setAttribute(attribute, value);
      await daily.ready;
      expect(events.pop().detail).to.include({ code, attribute });
      daily.removeAttribute(attribute);
    }
  });
});

describe('storage that is allowed late', () => {
  const allow = (daily) => set(daily, { storage: 'game' });

  it('keeps a win and a hint from before, over an earlier game of that day', async () => {
    await playOn((await visitAt('2027-03-15T09:00Z')).player, 1);
    const daily = await visitAgain('storage="none"');
    await daily.player.requestHint();
    await playOut(daily.player);
    await allow(daily);
    expect(isAsking(daily.player)).to.equal(false);

    const later = await visitAgain();
    expect([totals(later), later.player.game.stars]).to.eql([[1, 1, 1, 1], 1]);
    later.player.restart();
    expect(later.player.game.aided).to.equal(true);
  });

  it('opens yesterday’s game just after midnight, as a plain load does', async () => {
    await playOn((await visitAt('2027-03-15T23:50Z')).player, 1);
    const daily = await visitAt('2027-03-16T00:10Z', 'storage="none"');
    expect(dayShown(daily)).to.equal('2027-03-16');
    await allow(daily);
    expect([dayShown(daily), daily.player.game.jumps.length]).to.eql(['2027-03-15', 1]);
  });

  it('offers back an earlier game that the one in play has displaced', async () => {
    await playOn((await visitAt('2027-03-21T09:00Z')).player, 5);
    const daily = await visitAgain('storage="none"');
    await playOn(daily.player, 1);
    await allow(daily);
    await press(daily.player, 'confirmYes');
    await daily.ready;
    expect(daily.player.game.jumps).to.have.length(5);
    expect((await visitAgain()).player.game.jumps).to.have.length(5);
  });
});
