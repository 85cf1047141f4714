import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { check, legalJumps, play, shortest, solve } from '../../dist/engine.js';
import {
  actions,
  clickHoles,
  find,
  findAll,
  getStuck,
  hole,
  listen,
  mount,
  playOut,
  press,
  status,
  statusBecomes,
  textOf,
  withPar,
} from '../support/elements.js';

const CROSS_AT_PAR = 'd3-b3 d5-d3 e3-c3 b3-d3 d2-d4';
const written = (jumps) => jumps.map(({ from, to }) => `${from}-${to}`).join(' ');
const card = (game) => findAll(game, '[part=result] p:not([part=seed])').map(textOf);
const tally = (game) => textOf(find(game, '.tally'));
const held = (game) =>
  findAll(game, '[data-hole][aria-pressed=true]').map(({ dataset }) => dataset.hole);

describe('moves and par', () => {
  it('count a chain as one move, with one tap for each further jump', async () => {
    const game = await mount('puzzle="square:xxoxoxo"');
    await clickHoles(game, 'a1', 'c1');
    expect(held(game)).to.deep.equal(['c1']);
    await clickHoles(game, 'e1');
    await clickHoles(game, 'e1', 'g1');
    expect(game.game).to.include({ won: true, moves: 1, par: 1, stars: 3 });
  });

  it('are there at once for a full board, and follow for a challenge', async () => {
    const full = await mount('goal="center"');
    expect(full.game.par).to.equal(18);
    await playOut(full, 'd2-d4');
    expect(tally(full)).to.equal('1 move · par 18');
    expect(find(full, '.tally').textContent).to.contain('par\u00a018');
    const game = await mount('start-size="many" seed="par"');
    await withPar(game);
    expect(game.game.par).to.equal(shortest(game.game.puzzle).moves);
  });

  it('give a shortest solution, written as chains', async () => {
    const game = await mount('goal="center"');
    await press(game, 'showSolution');
    await statusBecomes(game, /A solution/);
    const lines = findAll(game, '.steps li').map(textOf);
    expect(lines.length).to.equal(18);
    expect(check(game.game.puzzle, lines.join('\n'))).to.include({ solved: true, moves: 18 });
  });
});

describe('the result card', () => {
  it('gives stars, the score, the record and one next step', async () => {
    const game = await mount('seed="a" difficulty="hard" goal="ringed"');
    await withPar(game);
    const { puzzle, par } = game.game;
    const [long, best] = [solve, shortest].map((search) => written(search(puzzle).solution));
    const { moves } = check(puzzle, long);
    expect(moves).to.be.above(par);
    const next = () => find(game, '[part=result] .primary').dataset.action;

    await game.requestHint();
    await playOut(game, best);
    expect([game.game.stars, next(), ...card(game)]).to.deep.equal([
      ...[1, 'playAgain', 'You won!'],
      `${par} moves · with help`,
    ]);
    await press(game, 'playAgain');
    await playOut(game, long);
    expect([game.game.stars, next()]).to.deep.equal([2, 'tryForPar']);
    await press(game, 'tryForPar');
    await playOut(game, best);
    expect([game.game.stars, next(), findAll(game, '.earned').length]).to.deep.equal([
      3,
      'anotherPuzzle',
      3,
    ]);
    game.restart();
    await playOut(game, long);
    expect(card(game).at(-1)).to.equal(`Your best: Won in ${par} moves`);
    await press(game, 'anotherPuzzle');
    await game.ready;
    expect(game.game.puzzle).not.to.equal(puzzle);
  });

  it('makes most of a full board won without help', async () => {
    const sparks = async (attributes, isAided) => {
      const game = await mount(attributes);
      if (isAided) await game.requestHint();
      await playOut(game);
      return findAll(game, '.flourish, .ripple').length;
    };
    const [aided, small, full] = [
      await sparks('', true),
      await sparks('puzzle="cross"'),
      await sparks(''),
    ];
    expect(aided).to.be.below(small);
    expect(small).to.be.below(full);
  });
});

describe('replay', () => {
  it('opens a game for stepping through, even with no controls, and leaves the run alone', async () => {
    const game = await mount(`puzzle="cross" controls="none" replay="${CROSS_AT_PAR}"`);
    const events = listen(game);
    expect(status(game)).to.contain('These jumps solve the puzzle.');
    await press(game, 'last');
    expect([tally(game), game.game.pegsLeft, events]).to.deep.equal(['5 moves · par 5', 6, []]);
    game.replay = 'd3-b3';
    await game.ready;
    expect(status(game)).to.contain('A game to step through.');
    game.replay = 'd3-b3 d3-d1';
    await game.ready;
    expect(status(game)).to.contain('Jump 2: There is no peg on d3.');
    game.replay = null;
    await game.ready;
    expect([actions(game), game.game.aided]).to.deep.equal([[], true]);
  });
});

describe('learning from a loss', () => {
  it('goes back, and shows the jump that lost and one that wins', async () => {
    const game = await mount('puzzle="plus"');
    await getStuck(game);
    const { jumps } = game.game;
    await game.rewind();
    await statusBecomes(game, /These win/);
    const { position } = game.game;
    const lost = jumps[game.game.jumps.length];
    const wins = legalJumps(position).filter((jump) => solve(play(position, [jump])).solution);
    const names = wins.map(({ from, to }) => `${from} → ${to}`).join(', ');
    expect(status(game)).to.contain(`It was ${lost.from} to ${lost.to}. These win: ${names}.`);
    expect(
      ['.arrow.losing', '.arrow.winning'].map((one) => findAll(game, one).length),
    ).to.deep.equal([1, 1]);
    await clickHoles(game, wins[0].from, wins[0].to);
    expect(findAll(game, '.arrow').length).to.equal(0);
  });

  it('on a small phone has all that a press offers in view', async () => {
    await setViewport({ width: 360, height: 640 });
    try {
      const game = await mount('puzzle="plus" controls="full" style="margin-top:200px"');
      const expectInView = (selector) => {
        const { top, bottom } = find(game, selector).getBoundingClientRect();
        expect([top >= -1, bottom <= innerHeight + 1], selector).to.deep.equal([true, true]);
      };
      await getStuck(game);
      await press(game, 'undo');
      await press(game, 'redo');
      expectInView('.actions');
      await press(game, 'finish');
      expectInView('[part=result]');
      for (const panel of ['menu', 'setup', 'records', 'solution', 'jumpList']) {
        await press(game, panel);
        expectInView('[part=panel]');
      }
      await press(game, 'showSolution');
      await statusBecomes(game, /A solution/);
      for (const selector of ['.board', '.toolbar', '.actions']) expectInView(selector);
    } finally {
      await setViewport({ width: 800, height: 600 });
    }
  });
});

describe('a calm game', () => {
  it('speaks the holes’ names, and shows them only while a text names one', async () => {
    const game = await mount();
    const shows = () => getComputedStyle(find(game, '.side')).visibility === 'visible';
    await clickHoles(game, 'd2', 'd4');
    expect([shows(), textOf(find(game, '.spoken'))]).to.deep.equal([
      false,
      'd2 over d3 to d4, 31 pegs left.',
    ]);
    await game.requestHint();
    expect(shows()).to.equal(false);
    await press(game, 'jumpList');
    expect(shows()).to.equal(true);
    game.labels = 'off';
    await game.ready;
    expect(shows()).to.equal(false);
    game.undo();
    game.labels = 'on';
    await game.ready;
    expect(shows()).to.equal(true);
  });

  it('redraws once for a tap, and leaves the other pegs alone', async () => {
    const game = await mount();
    await clickHoles(game, 'b4');
    let redraws = 0;
    game.addController({ hostUpdated: () => redraws++ });
    const changed = [];
    new MutationObserver((changes) => changed.push(...changes.map(({ target }) => target))).observe(
      find(game, '.board'),
      { subtree: true, attributes: true, childList: true },
    );
    await clickHoles(game, 'd2');
    expect(redraws).to.equal(1);
    expect(changed).to.include(hole(game, 'd2')).and.not.include(hole(game, 'f4'));
    expect(changed.filter((node) => find(game, '.ground').contains(node))).to.deep.equal([]);
  });
});
