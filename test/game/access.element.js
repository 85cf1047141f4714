import { expect } from '@open-wc/testing';
import { a11ySnapshot, findAccessibilityNode } from '@web/test-runner-commands';
import {
  clickHoles,
  find,
  findAll,
  isChromium,
  mount,
  playOut,
  press,
} from '../support/elements.js';

describe('assistive technology', () => {
  (isChromium ? it : it.skip)(
    'finds the holes, the selection and the status in the accessibility tree',
    async () => {
      const game = await mount('goal="center"');
      await clickHoles(game, 'd2');
      const tree = await a11ySnapshot();
      const node = (name) => findAccessibilityNode(tree, (one) => one.name === name);
      expect(node('d2, peg, 1 jump')).to.include({ role: 'button', pressed: true });
      expect(node('d4, empty, jump here, finish')).to.include({ role: 'button' });
      expect(
        findAccessibilityNode(tree, ({ role }) => role === 'status').children[0].name,
      ).to.equal('d2 can jump to d4.');
      expect(
        findAll(
          game,
          '[role=application][aria-label] [role=grid] [role=row] [role=gridcell] button',
        ).length,
      ).to.equal(33);
    },
  );

  it('hears each jump from one permanent live region', async () => {
    const game = await mount();
    const region = find(game, '[role=status]');
    await playOut(game, 'd2-d4');
    expect(region.textContent).to.contain('d2 over d3 to d4, 31 pegs left.');
    game.board = 'nonsense';
    await game.ready;
    expect([region.isConnected, findAll(game, '[aria-live]').length]).to.deep.equal([true, 1]);
  });

  for (const theme of ['light', 'dark']) {
    it(`meets no axe violation in the game: ${theme}`, async () => {
      const game = await mount(`theme="${theme}" seed="axe" start-size="few" hints="live"`);
      await playOut(game);
      for (const panel of ['menu', 'records', 'howToPlay', 'setup', 'solution']) {
        await press(game, panel);
        await expect(game).to.be.accessible();
      }
      game.restart();
      await game.requestHint();
      await press(game, 'jumpList');
      await expect(game).to.be.accessible();
      await press(game, 'showSolution');
      await expect(game).to.be.accessible();
      await expect(await mount(`theme="${theme}" board="nonsense"`)).to.be.accessible();
    });
  }
});
