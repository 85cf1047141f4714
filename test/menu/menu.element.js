import { expect } from '@open-wc/testing';
import { generate } from '../../dist/engine.js';
import {
  actions,
  choose,
  click,
  clickHoles,
  find,
  findAll,
  focused,
  keys,
  mount,
  playOut,
  press,
  solutionOf,
  status,
  textOf,
  typeInto,
  statusBecomes,
} from '../support/elements.js';

const held = (game) =>
  findAll(game, '[data-hole][aria-pressed=true]').map(({ dataset }) => dataset.hole);

describe('the menu', () => {
  it('stands in the corner, and the keyboard can open and leave it', async () => {
    const game = await mount();
    expect(actions(game)).to.deep.equal(['howToPlay', 'menu', 'undo', 'restart', 'hint']);
    find(game, '[data-action=menu]').focus();
    await keys('Enter');
    expect(focused(game)).to.equal('newGame');
    await keys('Escape');
    expect([focused(game), find(game, '[part=panel]')]).to.deep.equal(['menu', null]);
  });

  it('folds the tools away, and keeps the seed within reach', async () => {
    const game = await mount('seed="monday"');
    expect(textOf(find(game, '.frame'))).not.to.contain('monday');
    await press(game, 'menu');
    const tools = findAll(game, 'details:not([open]) button').map(({ dataset }) => dataset.action);
    expect(tools).to.deep.equal(['solution', 'jumpList', 'print']);
    expect(textOf(find(game, '[part=seed]'))).to.contain('monday');
  });

  it('closes when the board is pressed', async () => {
    const game = await mount();
    await press(game, 'menu');
    await clickHoles(game, 'd2');
    expect([find(game, '[part=panel]'), held(game)]).to.deep.equal([null, ['d2']]);
  });

  it('shows as many controls as asked', async () => {
    const labels = async (attributes) => {
      const game = await mount(attributes);
      if (find(game, '[data-action=menu]')) await press(game, 'menu');
      return actions(game);
    };
    expect(await labels('')).to.include.members(['setup', 'newGame', 'records']);
    expect(await labels('controls="play" storage="none"'))
      .to.include('newGame')
      .and.not.include('setup')
      .and.not.include('records');
    expect(await labels('daily'))
      .to.include('records')
      .and.not.include('setup');
    expect(await labels('daily start-size="full"')).not.to.include('setup');
    expect(await labels('puzzle="cross" controls="full"')).to.include('setup');
    expect(await labels('controls="none"')).to.deep.equal([]);
  });

  it('asks before New game clears an unfinished run', async () => {
    const game = await mount('seed="monday"');
    const [{ from, to }] = solutionOf(game);
    await clickHoles(game, from, to);
    await press(game, 'newGame');
    expect([status(game), focused(game)]).to.deep.equal([
      'Clear this unfinished run?',
      'confirmNo',
    ]);
    await keys('Escape');
    expect([game.game.jumps.length, focused(game)]).to.deep.equal([1, 'menu']);
    await press(game, 'newGame');
    await press(game, 'hint');
    await statusBecomes(game, /you can still win/);
    await press(game, 'newGame');
    await press(game, 'confirmYes');
    await game.ready;
    const { seed, puzzle, jumps } = game.game;
    expect(seed).not.to.equal('monday');
    expect([puzzle, jumps]).to.deep.equal([generate({ seed }).puzzle, []]);
    await press(game, 'menu');
    expect(textOf(find(game, '.seed'))).to.equal(`Seed: ${seed} · English · 10 pegs`);
  });

  it('has Edit position in sight in the set-up, on a small phone', async () => {
    const game = await mount('style="width:300px;height:540px" controls="full"');
    await game.openSetup();
    const [button, panel] = ['[data-action=editPosition]', '[part=panel]'].map((selector) =>
      find(game, selector).getBoundingClientRect(),
    );
    expect(button.bottom).to.be.within(panel.top, panel.bottom);
  });

  it('starts what the set-up says, after asking, and writes no attribute', async () => {
    const game = await mount();
    await playOut(game, 'd2-d4');
    await press(game, 'setup');
    await choose(game, 'board', 'triangle');
    await choose(game, 'start', 'few');
    await choose(game, 'difficulty', 'hard');
    await click(find(game, '[name=ringed]'));
    await typeInto(find(game, '[name=seed]'), 'Mine');
    await keys('Enter');
    await press(game, 'confirmYes');
    await game.ready;
    const settings = {
      board: 'triangle',
      startSize: 'few',
      difficulty: 'hard',
      goal: 'ringed',
      seed: 'Mine',
    };
    expect(game.game.puzzle).to.equal(generate(settings).puzzle);
    await press(game, 'setup');
    await choose(game, 'board', 'cross');
    await press(game, 'startGame');
    await game.ready;
    expect(game.game.puzzle).to.equal(generate({ puzzle: 'cross' }).puzzle);
    expect(game.getAttributeNames()).to.deep.equal([]);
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
