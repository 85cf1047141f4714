import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  clickHoles,
  findAll,
  centreOf,
  hole,
  holeLabel,
  mount,
  solutionOf,
  status,
} from '../support/elements.js';

async function drag(element, from, to) {
  hole(element, from).scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'move', position: centreOf(hole(element, from)) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: centreOf(hole(element, to)) });
  await sendMouse({ type: 'up' });
  await element.updateComplete;
}

describe('the mouse on the board', () => {
  for (const attributes of [
    'board="triangle" start-size="more" seed="monday"',
    'board="european" start-size="few" goal="ringed" seed="a"',
    'board="triangle21" start-size="few" seed="a"',
    'board="wiegleb" start-size="few" seed="a"',
    'board="diamond" start-size="few" seed="a"',
    'puzzle="diagonal:xoo_/oxoo/_oox/ooxo"',
    'puzzle="triangular:_x/oox/_oooxo/___oo"',
  ]) {
    it(`wins by dragging: ${attributes}`, async () => {
      const game = await mount(attributes);
      for (const { from, to } of solutionOf(game)) await drag(game, from, to);
      expect(status(game)).to.contain('You won!');
    });
  }

  it('marks destinations, previews a jump, and lets go on a second press', async () => {
    const game = await mount();
    await clickHoles(game, 'd2');
    expect(hole(game, 'd2').getAttribute('aria-pressed')).to.equal('true');
    expect([holeLabel(game, 'd2'), holeLabel(game, 'd4')]).to.deep.equal([
      'd2, peg, 1 jump',
      'd4, empty, jump here',
    ]);
    expect(findAll(game, '.mark').length).to.equal(1);
    await sendMouse({ type: 'move', position: centreOf(hole(game, 'd4')) });
    await game.updateComplete;
    expect(findAll(game, '.doomed').length).to.equal(1);
    await clickHoles(game, 'd2');
    expect(holeLabel(game, 'd4')).to.equal('d4, empty');
  });

  it('says why a jump is refused', async () => {
    const game = await mount('puzzle="square:xxoxo/xoooo/xoooo"');
    for (const [holes, reason] of [
      [['c1'], 'Choose a peg first'],
      [['d1'], 'The peg on d1 has no jump'],
      [['a1', 'c3'], 'a1 to c3 is not a jump'],
      [['a3'], 'There is already a peg on a3'],
    ]) {
      await clickHoles(game, ...holes);
      expect(status(game)).to.contain(reason);
    }
    game.puzzle = 'square:xxo/ooo/ooo';
    await game.ready;
    await drag(game, 'a1', 'a3');
    expect(status(game)).to.contain('no peg to jump between a1 and a3');
    expect(game.game.jumps).to.deep.equal([]);
  });

  it('does not ask for a peg when none can jump', async () => {
    const game = await mount('puzzle="square:xxoox"');
    await clickHoles(game, 'a1', 'c1', 'a1');
    expect(status(game)).to.equal('a1 over b1 to c1, 2 pegs left. No jumps left.');
  });
});
