// How one game gives way to the next.
import { expect } from '@open-wc/testing';
import { clickHoles, isAsking, mount, playOut, press, set, visit } from '../support/elements.js';
import { holdJobs } from '../support/mishaps.js';

describe('a change of settings', () => {
  it('leaves the old board on show, where it takes no jump', async () => {
    holdJobs('generate');
    const game = await mount();
    game.difficulty = 'hard';
    await game.updateComplete;
    await clickHoles(game, 'd2', 'd4');
    expect([game.game.status, game.jump('d2', 'd4')]).to.eql(['loading', false]);
    await set(game, { difficulty: null });
    expect(game.game).to.include({ status: 'playing', pegsLeft: 32 });
  });
});

describe('clearing a run', () => {
  it('is asked about only while it is under way, and any other act says no', async () => {
    const game = await mount();
    await press(game, 'newGame');
    await game.ready;
    expect(isAsking(game)).to.equal(false);
    await playOut(game, 'd2-d4');
    await press(game, 'restart');
    expect(isAsking(game)).to.equal(true);
    await clickHoles(game, 'f3');
    expect([isAsking(game), game.game.pegsLeft]).to.eql([false, 31]);
    await press(game, 'restart');
    await press(game, 'confirmYes');
    expect(game.game.pegsLeft).to.equal(32);
  });

  it('keeps the win of a daily, without a question', async () => {
    const game = await visit('daily');
    await playOut(game);
    await press(game, 'playAgain');
    expect([isAsking(game), game.game.status]).to.eql([false, 'playing']);
    expect(Object.values((await visit('daily')).progress.games)[0].best.won).to.equal(true);
  });
});

describe('with no controls', () => {
  it('a stuck game opens at its start, with its jumps still to redo', async () => {
    const page = 'puzzle="square:oxxo:a1" controls="none"';
    await playOut(await visit(page), 'b1-d1');
    const game = await visit(page);
    expect([game.game.status, game.game.jumps, game.redo()]).to.eql(['playing', [], true]);
  });

  it('a win stays only on a page that names its puzzle', async () => {
    for (const [attribute, after] of [
      ['daily', 'won'],
      ['start-size="few"', 'playing'],
    ]) {
      const page = `${attribute} controls="none"`;
      await playOut(await visit(page));
      expect((await visit(page)).game.status).to.equal(after);
    }
  });
});
