import { expect } from '@open-wc/testing';
import { choose, clickHoles, findAll, mount, playOut, press, status } from '../support/elements.js';

describe('the editor in a game', () => {
  it('lets someone tap in their own pegs, and ask how to go on', async () => {
    const game = await mount();
    await playOut(game, 'd2-d4');
    await press(game, 'setup');
    await choose(game, 'board', 'triangle');
    await press(game, 'editPosition');
    await press(game, 'editCancel');
    expect([game.game.pegsLeft, findAll(game, '[data-hole]').length]).to.deep.equal([31, 33]);
    expect(findAll(game, '[data-hole]:focus').length).to.equal(1);

    await press(game, 'setup');
    await press(game, 'editPosition');
    await press(game, 'editDone');
    expect(status(game)).to.contain('at least two pegs');
    await clickHoles(game, '1', '2', '4', '1');
    await press(game, 'editRing');
    await clickHoles(game, '7');
    await press(game, 'editDone');
    await press(game, 'confirmYes');
    await game.ready;
    expect(game.game.puzzle).to.equal('triangle:o/xo/xoo/oooo/ooooo:7');
    expect(findAll(game, '[data-hole]:focus').length).to.equal(1);
    expect((await game.requestHint()).jump).to.include({ from: '2', to: '7' });
  });
});
