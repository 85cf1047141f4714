import { aTimeout, expect, oneEvent } from '@open-wc/testing';
import { choose, clickHoles, mount, playOn, playOut, press, status } from '../support/elements.js';
import { failJobs, releaseJobs } from '../support/mishaps.js';

describe('a solver that fails', () => {
  /** No known win passes through this position. */
  const OFF_THE_WAY = 'd2-d4 d5-d3 d7-d5';

  it('is reported, and is tried again when asked again', async () => {
    const game = await mount();
    await playOut(game, OFF_THE_WAY);
    failJobs('solve');
    const error = oneEvent(game, 'peg-error');
    expect(await game.requestHint()).to.eql({ verdict: 'unknown' });
    expect((await error).detail.message).to.contain('out of memory');
    expect(status(game)).to.contain('out of memory');
    releaseJobs();
    expect((await game.requestHint()).verdict).to.equal('winnable');
  });

  it('is not asked over and over about a held peg’s jumps', async () => {
    const failed = failJobs('solve');
    const game = await mount('hints="live"');
    await playOut(game, OFF_THE_WAY);
    await clickHoles(game, 'b4');
    await aTimeout(50);
    const positions = failed.map(({ args }) => args[0]);
    expect(positions).to.have.length.above(0);
    expect(positions).to.eql([...new Set(positions)]);
  });
});

describe('a set-up that cannot be made', () => {
  it('is reported, and the game goes on', async () => {
    const game = await mount('start-size="more"');
    await playOn(game, 1);
    const { position } = game.game;
    await game.openSetup();
    await choose(game, 'difficulty', 'hard');
    failJobs('generate');
    const error = oneEvent(game, 'peg-error');
    await press(game, 'startGame');
    await press(game, 'confirmYes');
    expect((await error).detail.code).to.equal('failed');
    expect(game.game).to.include({ status: 'playing', position });
  });
});
