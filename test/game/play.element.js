import { expect, fixture } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import {
  ENGLISH,
  actions,
  clickHoles,
  find,
  findAll,
  focused,
  isChromium,
  listen,
  mount,
  playOut,
  press,
  status,
  textOf,
  types,
} from '../support/elements.js';

const BERGHOLT = `d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 b3-d3-f3-f5-d5-b5
  c7-e7-e5-e3 c1-c3 c4-c2 e1-c1-c3 a3-a5-c5 c6-c4-c2-e2-e4-c4 b4-d4`;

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

  it('offers the way back or Finish run when stuck, also with one peg off the ring', async () => {
    const game = await mount('puzzle="square:oxxo:a1"');
    const events = listen(game);
    await clickHoles(game, 'b1', 'd1');
    expect(status(game)).to.contain('not on the ring');
    expect(game.matches(':state(stuck)')).to.equal(true);
    expect(findAll(game, '.actions button').map(textOf)).to.deep.equal([
      'Try again',
      'Where did I go wrong?',
      'Finish run',
    ]);
    await press(game, 'undo');
    expect(actions(game)).not.to.include('finish');
    await press(game, 'redo');
    await press(game, 'finish');
    expect(types(events)).to.equal('jump change change change finish');
    expect(game.game).to.include({ status: 'finished', won: false, pegsLeft: 1 });
    expect(focused(game)).to.equal('playAgain');
    expect(actions(game)).to.include('playAgain');
  });

  it('keeps the board and its buttons still, whatever the message', async () => {
    const page = await fixture(
      '<div style="height:900px;display:grid;place-content:start center"><peg-solitaire puzzle="cross" style="width:400px"></peg-solitaire></div>',
    );
    const game = page.firstChild;
    await game.ready;
    const places = () =>
      ['.board', '.toolbar'].map((part) => find(game, part).getBoundingClientRect().toJSON());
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
    await emulateMedia({ reducedMotion: 'no-preference' });
    const game = await mount();
    const animations = () => game.shadowRoot.getAnimations().length;
    expect(animations()).to.equal(0);
    await playOut(game, 'd2-d4');
    expect(animations()).to.equal(2);
    await emulateMedia({ reducedMotion: 'reduce' });
    await playOut(game, 'f3-d3');
    expect(animations()).to.equal(0);
  });
});
