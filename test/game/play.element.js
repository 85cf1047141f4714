import { expect, fixture } from '@open-wc/testing';
import { emulateMedia, sendMouse } from '@web/test-runner-commands';
import { generate } from '../../dist/engine.js';
import {
  ENGLISH,
  actions,
  centreOf,
  choose,
  click,
  clickHoles,
  find,
  findAll,
  focused,
  hole,
  holeLabel,
  isChromium,
  keys,
  listen,
  mount,
  playOut,
  press,
  solutionOf,
  status,
  textOf,
  typeInto,
  types,
} from '../support/elements.js';

const BERGHOLT = `d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 b3-d3-f3-f5-d5-b5
  c7-e7-e5-e3 c1-c3 c4-c2 e1-c1-c3 a3-a5-c5 c6-c4-c2-e2-e4-c4 b4-d4`;

async function drag(element, from, to) {
  hole(element, from).scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'move', position: centreOf(hole(element, from)) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: centreOf(hole(element, to)) });
  await sendMouse({ type: 'up' });
  await element.updateComplete;
}

describe('playing with the mouse', () => {
  it('wins Bergholt’s game in the centre', async () => {
    const game = await mount();
    const events = listen(game);
    const buttons = findAll(game, '[data-hole]');
    for (const move of BERGHOLT.split(/\s+/)) {
      const holes = move.split('-');
      for (let i = 1; i < holes.length; i++) await clickHoles(game, holes[i - 1], holes[i]);
    }
    expect(status(game)).to.match(/^b4 over c4 to d4, 1 peg left\. You won, right in the centre/);
    expect(types(events)).to.equal(`${'jump change '.repeat(31)}win finish`);
    expect(events.at(-1).detail).to.include({
      puzzle: ENGLISH,
      status: 'won',
      won: true,
      pegsLeft: 1,
      seed: null,
    });
    expect(JSON.parse(JSON.stringify(events.at(-1).detail))).to.deep.equal(game.game);
    expect(events[0].detail.jump).to.deep.equal({ from: 'd6', over: 'd5', to: 'd4' });
    expect(game.matches(':state(won)')).to.equal(true);
    expect(buttons.every((button) => button.isConnected && !button.disabled)).to.equal(true);
    expect([game.undo(), game.finish()]).to.deep.equal([false, false]);

    // With no ring, a finish on d1 takes a move less.
    expect(game.game).to.include({ moves: 18, par: 17, stars: 2 });
    await press(game, 'tryForPar');
    expect(game.game).to.include({ position: ENGLISH, status: 'playing' });
    expect(game.matches(':state(won)')).to.equal(false);
  });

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
    expect(status(game)).to.match(/^No jumps left/);
  });

  it('undoes, redoes and starts again', async () => {
    const game = await mount();
    await playOut(game, 'd2-d4 f3-d3');
    const { position } = game.game;
    await press(game, 'undo');
    await press(game, 'undo');
    expect(game.game).to.include({ position: ENGLISH, undos: 2 });
    expect(focused(game)).to.equal('undo');
    await press(game, 'redo');
    await press(game, 'redo');
    expect(game.game.position).to.equal(position);
    await press(game, 'restart');
    expect([status(game), game.game.position]).to.deep.equal([
      'Clear this unfinished run?',
      position,
    ]);
    await press(game, 'confirmYes');
    expect(game.game).to.include({ position: ENGLISH, undos: 0 });
  });

  it('offers Undo or Finish run when stuck, also with one peg off the ring', async () => {
    const game = await mount('puzzle="square:oxxo:a1"');
    const events = listen(game);
    await clickHoles(game, 'b1', 'd1');
    expect(status(game)).to.contain('not on the ring');
    expect(game.matches(':state(stuck)')).to.equal(true);
    expect(findAll(game, '.actions button').map(textOf)).to.deep.equal([
      'Where did I go wrong?',
      'Undo',
      'Finish run',
    ]);
    await press(game, 'undoStuck');
    expect(actions(game)).not.to.include('finish');
    await press(game, 'redo');
    await press(game, 'finish');
    expect(types(events)).to.equal('jump change change change finish');
    expect(game.game).to.include({ status: 'finished', won: false, pegsLeft: 1 });
    expect(focused(game)).to.equal('playAgain');
    expect(actions(game)).to.include('playAgain');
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
    expect(status(game)).to.contain('you can still win');
    await press(game, 'newGame');
    await press(game, 'confirmYes');
    await game.ready;
    const { seed, puzzle, jumps } = game.game;
    expect(seed).not.to.equal('monday');
    expect([puzzle, jumps]).to.deep.equal([generate({ seed }).puzzle, []]);
    expect(textOf(find(game, '.seed'))).to.equal(`Seed: ${seed} · English · 10 pegs`);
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

  it('keeps the board, its buttons and what lies under the message still', async () => {
    const page = await fixture(
      '<div style="height:900px;display:grid;place-content:start center"><peg-solitaire puzzle="cross" style="width:400px"></peg-solitaire></div>',
    );
    const game = page.firstChild;
    await game.ready;
    const places = () =>
      ['.board', '.toolbar', '.actions'].map((part) =>
        find(game, part).getBoundingClientRect().toJSON(),
      );
    const before = places();
    const messages = new Set([status(game)]);
    for (const change of [
      () => clickHoles(game, 'd3'),
      () => clickHoles(game, 'b3'),
      () => game.requestHint(),
      () => press(game, 'undo'),
    ]) {
      await change();
      messages.add(status(game));
      expect(places()).to.deep.equal(before);
    }
    expect(messages.size).to.equal(5);
  });

  (isChromium ? it : it.skip)('animates a jump, unless motion is reduced', async () => {
    const game = await mount();
    const animations = () => game.shadowRoot.getAnimations().length;
    expect(animations()).to.equal(0);
    await playOut(game, 'd2-d4');
    expect(animations()).to.equal(2);
    await emulateMedia({ reducedMotion: 'reduce' });
    await playOut(game, 'f3-d3');
    expect(animations()).to.equal(0);
    await emulateMedia({ reducedMotion: 'no-preference' });
  });
});
