import { expect } from '@open-wc/testing';
import { findAll, focused, hole, keys, mount, solutionOf, status } from '../support/elements.js';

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
    expect(await trail(game, 'Tab', 'Tab')).to.equal('howToPlay menu');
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
});
