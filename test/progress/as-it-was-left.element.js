import { expect } from '@open-wc/testing';
import {
  choose,
  find,
  mount,
  newGame,
  playOn,
  playOut,
  press,
  records,
  reload,
  set,
  status,
  textOf,
  toggleLiveHints,
  visit,
} from '../support/elements.js';

const FEW = 'start-size="few"';
const claimsBest = (game) => /personal best/.test(status(game));

async function isJudging(game) {
  await press(game, 'menu');
  return find(game, '[name=liveHints]').checked;
}

describe('after a reload', () => {
  it('Redo and "Judge every jump" are as they were', async () => {
    let game = await visit();
    await playOut(game, 'd2-d4');
    game.undo();
    for (const isOn of [true, false]) {
      await toggleLiveHints(game);
      game = await visit();
      expect(await isJudging(game)).to.equal(isOn);
    }
    expect(game.redo()).to.equal(true);
  });

  it('"Judge every jump" is as it was, also when storage is allowed late', async () => {
    await toggleLiveHints(await visit());
    const game = await reload('storage="none"');
    await set(game, { storage: 'game' });
    expect(await isJudging(game)).to.equal(true);
  });

  it('a run that was cleared for another puzzle stays cleared', async () => {
    const game = await visit('puzzle="cross" controls="full"');
    await playOn(game, 2);
    await game.openSetup();
    await choose(game, 'board', 'triangle');
    await press(game, 'startGame');
    await press(game, 'confirmYes');
    await game.ready;
    expect((await visit('puzzle="cross"')).game.jumps).to.eql([]);
  });

  it('a challenge’s win is still there while it is played again', async () => {
    const game = await visit(FEW);
    await playOut(game);
    const { moves } = game.game;
    game.restart();
    await playOn(game, 1);
    const later = await visit(FEW);
    const [{ best }] = Object.values(later.progress.games);
    await press(later, 'menu');
    expect(textOf(find(later, '[part=panel]'))).to.contain(`Won in ${moves} moves`);
    expect(best.moves).to.equal(moves);
  });
});

describe('a personal best', () => {
  it('is not claimed by a first result, which is kept all the same', async () => {
    const game = await mount();
    for (const [jumps, isBest, pegsLeft] of [
      ['d2-d4', false, 31],
      ['d2-d4 f3-d3', true, 30],
    ]) {
      game.restart();
      await playOut(game, jumps);
      game.finish();
      await game.ready;
      expect([claimsBest(game), records(game)[0].pegsLeft]).to.eql([isBest, pegsLeft]);
    }
  });

  it('is not measured against another random challenge', async () => {
    const game = await visit(FEW);
    await game.requestHint();
    await playOut(game);
    await newGame(game);
    expect(showsEarlierWin(game)).to.equal(false);
    await playOut(game);
    expect(claimsBest(game)).to.equal(false);
  });
});
