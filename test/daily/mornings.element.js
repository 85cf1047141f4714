// Which day a daily opens on.
import { expect } from '@open-wc/testing';
import {
  comeBack,
  find,
  mount,
  playOn,
  playOut,
  press,
  reload,
  setClock,
} from '../support/elements.js';

const DAILY = 'peg-solitaire-daily';
const UTC = 'time-zone="UTC"';
const dayShown = (daily) => daily.player.game.seed.slice(-10);

const EVENINGS = {
  'half played': (game) => playOn(game, 2),
  won: (game) => playOut(game),
  'given up': (game) => playOn(game, 1).then(() => game.finish()),
};

describe('a daily opens on today', () => {
  for (const [how, play] of Object.entries(EVENINGS)) {
    it(`the morning after it was ${how}, by a reload or in the open tab`, async () => {
      for (const wakeUp of [
        () => reload(UTC, DAILY),
        (daily) => comeBack(daily, '2027-03-16T08:00Z'),
      ]) {
        localStorage.clear();
        setClock('2027-03-15T20:00Z');
        const daily = await reload(UTC, DAILY);
        await play(daily.player);
        setClock('2027-03-16T08:00Z');
        expect(dayShown((await wakeUp(daily)) ?? daily)).to.equal('2027-03-16');
      }
    });
  }

  it('unless a day was played in the last three hours, and has not ended', async () => {
    setClock('2027-03-15T23:00Z');
    await playOn((await mount(UTC, DAILY)).player, 2);
    setClock('2027-03-16T01:50Z');
    const daily = await reload(UTC, DAILY);
    expect([dayShown(daily), daily.player.game.jumps.length]).to.eql(['2027-03-15', 2]);
    await playOut(daily.player);
    await comeBack(daily, '2027-03-16T02:10Z');
    expect(dayShown(daily)).to.equal('2027-03-15');
    expect(dayShown(await reload(UTC, DAILY))).to.equal('2027-03-16');
  });

  it('three hours after a day was chosen, however often the page is opened meanwhile', async () => {
    setClock('2027-03-15T09:00Z');
    await (await mount(UTC, DAILY)).open('2027-03-02');
    for (const [time, day] of [
      ['11:30', '2027-03-02'],
      ['12:30', '2027-03-15'],
    ]) {
      setClock(`2027-03-15T${time}Z`);
      expect(dayShown(await reload(UTC, DAILY))).to.equal(day);
    }
  });

  it('at one press, whenever an earlier day is on the board', async () => {
    setClock('2027-03-15T09:00Z');
    const daily = await mount(`${UTC} date="2027-03-02"`, DAILY);
    await press(daily, 'today');
    await daily.ready;
    expect([dayShown(daily), find(daily, '[data-action=today]')]).to.eql(['2027-03-15', null]);
  });
});
