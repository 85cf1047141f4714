import { expect } from '@open-wc/testing';
import {
  actions,
  comeBack,
  mount,
  newGame,
  playOn,
  playOut,
  set,
  setClock,
  visit,
} from '../support/elements.js';

const DAILY = 'id="game" daily time-zone="UTC"';
const [YESTERDAY, TODAY] = ['daily 2027-03-14', 'daily 2027-03-15'];
const JUST_AFTER = '2027-03-15T00:02Z';
const MORNING = '2027-03-15T08:00Z';

async function beforeMidnight(jumps) {
  localStorage.clear();
  setClock('2027-03-14T23:58Z');
  const game = await visit(DAILY);
  if (jumps) await playOn(game, jumps);
  return game;
}

async function visitAt(time) {
  setClock(time);
  return visit(DAILY);
}

describe('the daily attribute at midnight', () => {
  it('survives a reload while it is under way, until the player moves on', async () => {
    const { game: left } = await beforeMidnight(2);
    const game = await visitAt(JUST_AFTER);
    expect([game.game.seed, game.game.jumps]).to.eql([YESTERDAY, left.jumps]);
    expect(actions(game)).to.include('todaysPuzzle');
    await newGame(game);
    expect([game.game.seed, (await visit(DAILY)).game.seed]).to.eql([TODAY, TODAY]);
    expect((await visit('id="game" daily="2027-03-14"')).game.jumps).to.eql(left.jumps);
  });

  it('gives way to today’s on a reload once it is won, or hours later', async () => {
    await beforeMidnight(Infinity);
    expect((await visitAt(JUST_AFTER)).game.seed).to.equal(TODAY);
    await beforeMidnight(2);
    expect((await visitAt(MORNING)).game.seed).to.equal(TODAY);
  });

  it('moves on when the page is seen again, unless it was played in the last three hours', async () => {
    for (const [jumps, time, seed] of [
      [0, JUST_AFTER, TODAY],
      [2, JUST_AFTER, YESTERDAY],
      [Infinity, JUST_AFTER, YESTERDAY],
      [2, MORNING, TODAY],
      [Infinity, MORNING, TODAY],
    ]) {
      const game = await beforeMidnight(jumps);
      await comeBack(game, time);
      expect(game.game.seed, `${jumps} jumps, ${time}`).to.equal(seed);
    }
  });

  it('stays when it was resumed just before', async () => {
    await beforeMidnight(2);
    const game = await visit(DAILY);
    await comeBack(game, JUST_AFTER);
    expect([game.game.seed, game.game.jumps.length]).to.eql([YESTERDAY, 2]);
  });

  it('moves on after a change of settings that was taken back', async () => {
    const game = await beforeMidnight(0);
    game.daily = null;
    expect(game.game.status).to.equal('loading');
    await set(game, { daily: true });
    await comeBack(game, JUST_AFTER);
    expect(game.game.seed).to.equal(TODAY);
  });

  it('stays while its jumps can still be redone', async () => {
    const game = await beforeMidnight(1);
    game.undo();
    await comeBack(game, JUST_AFTER);
    expect([game.game.seed, (await visit(DAILY)).game.seed]).to.eql([YESTERDAY, YESTERDAY]);
  });

  it('does not overwrite the new day’s game from another tab', async () => {
    const stale = await beforeMidnight(0);
    setClock(JUST_AFTER);
    const today = await mount(`storage="game" ${DAILY}`);
    await playOut(today);
    await newGame(stale);
    expect(stale.game).to.include({ seed: TODAY, won: true });
  });
});
