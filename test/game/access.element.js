import { expect } from '@open-wc/testing';
import { a11ySnapshot, findAccessibilityNode } from '@web/test-runner-commands';
import {
  click,
  clickHoles,
  find,
  findAll,
  focused,
  hole,
  isChromium,
  keys,
  mount,
  playOut,
  press,
  solutionOf,
  status,
} from '../support/elements.js';

async function trail(game, ...names) {
  const visited = [];
  for (const name of names) {
    await keys(name);
    visited.push(focused(game));
  }
  return visited.join(' ');
}

describe('the keyboard', () => {
  it('wins a game from the first Tab on', async () => {
    const game = await mount('board="triangle" start-size="more" seed="monday"');
    game.before(document.createElement('input'));
    game.previousSibling.focus();
    await keys('Tab');
    const walkTo = async (name) => {
      while (focused(game) !== name)
        await keys(+focused(game) < +name ? 'ArrowRight' : 'ArrowLeft');
    };
    for (const { from, to } of solutionOf(game)) {
      await walkTo(from);
      await keys('Enter');
      await walkTo(to);
      await keys(' ');
      expect(focused(game)).to.equal(to);
    }
    expect(status(game)).to.contain('You won');
  });

  it('moves by rows, in reading order, and to pegs that can jump', async () => {
    const game = await mount();
    hole(game, 'c1').focus();
    expect(
      await trail(game, 'ArrowLeft', 'ArrowDown', 'ArrowLeft', 'End', 'ArrowUp', 'Home'),
    ).to.equal('c1 c2 e1 e7 e6 c1');
    expect(await trail(game, 'n', 'n', 'n', 'n', 'n')).to.equal('d2 b4 f4 d6 d2');
    expect(
      findAll(game, '[data-hole][tabindex="0"]').map(({ dataset }) => dataset.hole),
    ).to.deep.equal(['d2']);
    await keys('Enter', 'Escape');
    expect(hole(game, 'd2').getAttribute('aria-pressed')).to.equal('false');
    expect(await trail(game, 'Tab')).to.equal('undo');
  });

  it('crosses gaps on a board of one’s own, and retraces its steps on a triangle', async () => {
    const game = await mount('puzzle="square:xxo/_/__xxo"');
    hole(game, 'a1').focus();
    expect(await trail(game, 'ArrowDown', 'ArrowUp')).to.equal('c3 c1');
    const triangle = await mount('board="triangle"');
    hole(triangle, '5').focus();
    expect(await trail(triangle, 'ArrowDown', 'ArrowUp')).to.equal('8 5');
  });

  it('keeps only the keys that it uses from the page', async () => {
    const game = await mount();
    const passed = [];
    game.parentNode.addEventListener('keydown', ({ key }) => passed.push(key));
    hole(game, 'c1').focus();
    await keys('ArrowDown', 'End', 'x', 'Escape', 'Tab', 'ArrowRight', 'n', ' ');
    expect(passed).to.deep.equal(['x', 'Escape', 'Tab', 'ArrowRight', 'n']);
  });

  it('wins from the list of jumps, never losing the focus', async () => {
    const game = await mount('puzzle="cross"');
    await press(game, 'jumpList');
    for (const { from, to } of solutionOf(game)) {
      findAll(game, '.panel button')
        .find((button) => button.textContent.includes(`${from} → ${to}`))
        .focus();
      await keys('Enter');
      expect(focused(game)).not.to.equal(null);
    }
    expect([game.game.won, focused(game)]).to.deep.equal([true, 'playAgain']);
  });
});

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
    expect(region.textContent.trim()).to.equal('d2 over d3 to d4, 31 pegs left.');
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
      await press(game, 'solution');
      await press(game, 'showSolution');
      await expect(game).to.be.accessible();
      await expect(await mount(`theme="${theme}" board="nonsense"`)).to.be.accessible();
    });

    it(`meets no axe violation on the daily: ${theme}`, async () => {
      const daily = await mount(`theme="${theme}" since="2025-06-01"`, 'peg-solitaire-daily');
      await playOut(daily.player);
      await press(daily, 'archive');
      await expect(daily).to.be.accessible();
    });

    it(`meets no axe violation on the sheet: ${theme}`, async () => {
      const sheet = await mount(`theme="${theme}"`, 'peg-solitaire-sheet');
      await press(sheet, 'showSolutions');
      await click(find(sheet, '.pick'));
      await expect(sheet).to.be.accessible();
    });
  }
});
