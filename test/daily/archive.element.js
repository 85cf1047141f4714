import { expect } from '@open-wc/testing';
import { dailyPuzzle } from '../../dist/engine.js';
import '../../dist/locales/de.js';
import {
  find,
  findAll,
  mount,
  playOn,
  playOut,
  press,
  setClock,
  textOf,
  until,
} from '../support/elements.js';

const DAILY = 'peg-solitaire-daily';

const dayOf = (daily, date) => find(daily, `[part=day][data-date="${date}"]`);
const pegsOf = (day) => day.querySelector('.figure path')?.getAttribute('d').match(/M/g).length;
const totalsOf = (daily) => findAll(daily, '[part=totals] dd').map(textOf);

async function openArchive(daily) {
  await press(daily, 'archive');
  await until(() => find(daily, '[part=day]'));
}

describe('the archive', () => {
  it('fills in each day’s own figure, and a special’s', async () => {
    setClock('2027-03-03T12:00Z');
    const series = { since: '2027-02-27', specials: '2027-03-02 pyramid' };
    const daily = await mount(`since="${series.since}" specials="${series.specials}"`, DAILY);
    const expectFigures = async (count) => {
      const days = findAll(daily, '[part=day]');
      expect(days).to.have.length(count);
      await until(() => days.every(pegsOf));
      for (const day of days) {
        const { puzzle } = dailyPuzzle({ ...series, date: day.dataset.date });
        expect(pegsOf(day)).to.equal(puzzle.match(/x/g).length);
      }
    };
    await openArchive(daily);
    await press(daily, 'previousMonth');
    await expectFigures(2);
    await press(daily, 'nextMonth');
    await expectFigures(3);
  });

  it('gives each of four states a shape, and counts a begun day as played', async () => {
    setClock('2027-03-04T12:00Z');
    const dates = ['2027-03-01', '2027-03-02', '2027-03-03', '2027-03-04'];
    const specials = dates.map((date) => `${date} square:xxoxo`).join(';');
    const daily = await mount(`since="${dates[0]}" specials="${specials}"`, DAILY);
    await openArchive(daily);
    expect(totalsOf(daily), 'no four zeros').to.eql([]);
    await press(daily, 'closeArchive');

    await daily.open(dates[1]);
    await playOn(daily.player, 1);
    await daily.open(dates[2]);
    await playOut(daily.player, 'a1-c1 d1-b1');
    await daily.open(dates[3]);
    await playOut(daily.player, 'a1-c1 c1-e1');
    await openArchive(daily);

    const days = dates.map((date) => dayOf(daily, date));
    await until(() => /at par/.test(days[3].getAttribute('aria-label')));
    expect(days.map((day) => day.getAttribute('aria-label').split(': ')[1])).to.eql([
      'Not played',
      'Begun',
      'Won later, not for the streak',
      'Won at par',
    ]);
    const signs = days.map((day) => day.querySelector('.sign path')?.getAttribute('d'));
    expect(new Set(signs).size).to.equal(4);
    expect(totalsOf(daily)).to.eql(['3', '2', '1', '1']);
    expect(daily.history.played).to.equal(2);
    expect(textOf(find(daily, '.streak-rule'))).to.contain('begin each puzzle on its day');
  });

  for (const size of ['width:640px;height:310px', 'width:300px;height:540px']) {
    it(`shows six weeks and the totals in German without scrolling: ${size}`, async () => {
      setClock('2027-05-31T12:00Z');
      const daily = await mount(`lang="de" style="${size}"`, DAILY);
      await playOn(daily.player, 1);
      await openArchive(daily);
      const { scrollWidth, scrollHeight, clientWidth, clientHeight } = find(daily, '.archive');
      expect(textOf(find(daily, '[part=totals]'))).to.contain('Gespielt');
      expect([scrollWidth, scrollHeight]).to.eql([clientWidth, clientHeight]);
    });
  }
});
