import { expect } from '@open-wc/testing';
import { choose, find, mount, newGame, press, typeInto } from '../support/elements.js';

const SEEDED = 'board="triangle" start-size="6" seed="page"';

async function choices(game) {
  await game.openSetup();
  return ['board', 'seed'].map((name) => find(game, `[name=${name}]`).value);
}

async function startWithSeed(game, seed) {
  await typeInto(find(game, '[name=seed]'), seed);
  await press(game, 'startGame');
  await game.ready;
}

describe('the seed in the set-up', () => {
  it('is gone after New game, even if the set-up was never open', async () => {
    const game = await mount(SEEDED);
    await newGame(game);
    expect(await choices(game)).to.eql(['triangle', '']);
  });

  it('stays while its game does, and leaves the other choices when it goes', async () => {
    const game = await mount(SEEDED);
    expect(await choices(game)).to.eql(['triangle', 'page']);
    await choose(game, 'board', 'english');
    await startWithSeed(game, 'mine');
    expect([game.game.seed, await choices(game)]).to.eql(['mine', ['english', 'mine']]);

    await newGame(game);
    expect(await choices(game)).to.eql(['english', '']);
    await startWithSeed(game, 'next');
    expect(game.game.seed).to.equal('next');
  });
});
