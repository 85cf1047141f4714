import { expect } from '@open-wc/testing';
import { mount } from '../support/elements.js';

// What players have stored must open in every later release. Never change this file's data.
describe('stored days and levels of format 1', () => {
  beforeEach(async () => {
    const items = await (await fetch('/test/data/stored-days-and-levels.json')).json();
    for (const [key, item] of Object.entries(items))
      localStorage.setItem(key, JSON.stringify(item));
  });

  it('open a won day, and a helped one that is under way', async () => {
    const daily = await mount('seed="gazette" date="2026-12-25"', 'peg-solitaire-daily');
    expect(daily.history).to.include({ played: 1, won: 1, bestStreak: 1 });
    expect(daily.player.game).to.include({ won: true, stars: 3 });
    daily.date = '2026-12-21';
    await daily.ready;
    const { jumps, aided } = daily.player.game;
    expect([jumps.length, aided]).to.deep.equal([2, true]);
  });

  it('open the stars and the level in play, of the course and of a list', async () => {
    const course = await mount('', 'peg-solitaire-course');
    const { puzzle, jumps } = course.player.game;
    expect(course.levels.find((level) => level.puzzle === puzzle).id).to.equal('six');
    expect([course.levels[0].stars, jumps.length]).to.deep.equal([3, 2]);
    const list = await mount('puzzles="cross;plus;arrow"', 'peg-solitaire-course');
    expect(list.levels.map(({ stars }) => stars)).to.deep.equal([3, 0, 0]);
  });
});
