import { expect, fixture } from '@open-wc/testing';
import { generate } from '../../dist/engine.js';
import {
  ENGLISH,
  find,
  findAll,
  listen,
  mount,
  playOut,
  press,
  solutionOf,
  status,
  types,
  withPar,
} from '../support/elements.js';

/** Runs with the page's clock set to a moment. */
async function atTime(moment, action) {
  const RealDate = Date;
  window.Date = class extends RealDate {
    constructor(...parts) {
      super(...(parts.length ? parts : [moment]));
    }
  };
  try {
    return await action();
  } finally {
    window.Date = RealDate;
  }
}

describe('settings', () => {
  it('give the same puzzle as the engine, however they are typed', async () => {
    const game = await mount(
      'board=" French " start-size="“FEW”" goal="Centre" seed=" Cafe\u0301 " hints="ASK" theme=" Dark"',
    );
    const { puzzle } = generate({
      board: 'european',
      startSize: 'few',
      goal: 'center',
      seed: 'Café',
    });
    expect(game.game).to.include({ puzzle, seed: 'Café' });
    expect((await mount('board="triangle" seed="monday"')).game.puzzle).to.equal(
      'triangle:o/xx/oxx/oxxo/oxoxo',
    );
  });

  it('start one new game when changed together, with no question and no finish', async () => {
    const game = await mount();
    await playOut(game, 'd2-d4');
    const events = listen(game);
    Object.assign(game, { board: 'triangle', startSize: 6, seed: 'x' });
    expect(game.game.status).to.equal('loading');
    await game.ready;
    expect(types(events)).to.equal('change');
    expect(game.game.puzzle).to.equal(
      generate({ board: 'triangle', startSize: 6, seed: 'x' }).puzzle,
    );
    Object.assign(game, { board: null, startSize: undefined, seed: '' });
    await game.ready;
    expect(game.game.puzzle).to.equal(ENGLISH);
  });

  it('keep the game when they are equal, or concern only its look', async () => {
    const game = await mount('start-size="many"');
    const { jump } = await game.requestHint();
    game.jump(jump.from, jump.to);
    const before = await withPar(game);
    Object.assign(game, {
      startSize: '15',
      board: 'ENGLISH',
      theme: 'dark',
      controls: 'none',
      lang: 'de',
      storage: 'none',
    });
    game.parentNode.prepend(game);
    await game.ready;
    expect(game.game).to.deep.equal(before);
  });

  for (const [attribute, value, message] of [
    ['board', 'hexagon', 'english, european, triangle, triangle21, wiegleb, diamond'],
    ['goal', 'c1', 'd1, a4, d4, g4, d7'],
    ['start-size', '99', 'from 2 to 32'],
    ['difficulty', 'rising', 'easy, medium, hard, weekday.'],
    ['hints', 'yes', 'ask, live, off'],
    ['controls', 'all', 'full, play, none'],
    ['storage', 'cloud', 'records, game, none'],
    ['look', 'glass', 'wood, flat'],
    ['labels', 'yes', 'auto, on, off'],
    ['share-url', 'javascript:alert(1)', 'not a web address'],
    ['share-url', 'example.org/pegs', 'https://'],
    ['theme', 'pink', 'auto, light, dark'],
    ['daily', 'tomorrow', '2027-03-14'],
    ['time-zone', 'Nowhere', 'Nowhere'],
    ['puzzle', 'english:xxx', '7 rows'],
  ]) {
    it(`report a bad ${attribute}, and lose nothing`, async () => {
      const game = await mount();
      await playOut(game, 'd2-d4');
      const events = listen(game);
      game.setAttribute(attribute, value);
      await game.ready;
      expect(status(game)).to.contain(message);
      expect(types(events)).to.equal('error');
      expect(events[0].detail).to.include({ attribute, message: status(game) });
      expect([game.game.status, game.jump('f3', 'd3'), game.undo()]).to.deep.equal([
        'error',
        false,
        false,
      ]);
      game.removeAttribute(attribute);
      await game.ready;
      expect(game.game).to.include({ status: 'playing', pegsLeft: 31 });
    });
  }

  it('that cancel out lose nothing, even if the game is read between them', async () => {
    const game = await mount();
    await playOut(game, 'd2-d4');
    const [before, events] = [await withPar(game), listen(game)];
    for (const [board, state] of [
      ['triangle', 'loading'],
      ['nonsense', 'error'],
    ]) {
      game.board = board;
      expect(game.game.status).to.equal(state);
      game.board = null;
      await game.ready;
      expect([game.game, events]).to.deep.equal([before, []]);
    }
  });

  it('hold back a game that is being made while one is bad', async () => {
    const game = await mount();
    const events = listen(game);
    game.difficulty = 'hard';
    await game.updateComplete;
    game.board = 'nonsense';
    await game.ready;
    game.board = '';
    await game.ready;
    expect([types(events), events[1].detail.pegsLeft]).to.deep.equal(['error change', 10]);
  });

  it('follow the page’s colour scheme, and take its colours and parts', async () => {
    const page = await fixture(
      '<div style="color-scheme:dark"><style>peg-solitaire::part(status){font-style:italic}</style><peg-solitaire></peg-solitaire></div>',
    );
    const game = page.lastChild;
    const style = async (selector) => (await game.ready, getComputedStyle(find(game, selector)));
    expect((await style('.frame')).backgroundColor).to.equal('rgb(33, 29, 26)');
    game.theme = 'light';
    expect((await style('.frame')).backgroundColor).to.equal('rgb(251, 247, 240)');
    page.style.setProperty('--peg-marble', 'rgb(1, 2, 3)');
    expect((await style('.marble')).fill).to.equal('rgb(1, 2, 3)');
    expect((await style('.status')).fontStyle).to.equal('italic');
  });

  it('take a typed diagram as the puzzle', async () => {
    const game = await mount('puzzle="Monday\n  .\n * *\n* * *\n* * * *\n* * * * *"');
    expect(game.game.puzzle).to.equal('triangle:o/xx/xxx/xxxx/xxxxx');
    expect(findAll(game, '[data-hole]').length).to.equal(15);
  });
});

describe('methods', () => {
  it('refuse what is not possible, and take holes by name or number', async () => {
    const game = await mount();
    const events = listen(game);
    const refused = [
      game.jump('d1', 'd3'),
      game.jump('z9', 'd4'),
      game.jump('d2', 'z9'),
      game.jump(),
      game.undo(),
      game.redo(),
    ];
    expect([refused.some(Boolean), events.length]).to.deep.equal([false, 0]);
    expect([game.jump(5, 17), game.jump('F3', 'D3')]).to.deep.equal([true, true]);
  });

  it('let a listener start the next game without muddling the events', async () => {
    const game = await mount('puzzle="square:xxo"');
    game.addEventListener('peg-win', () => game.restart());
    const events = listen(game);
    game.jump('a1', 'c1');
    const order = events.map(({ type, detail }) => `${type.slice(4)}:${detail.status}`).join(' ');
    expect(order).to.equal('jump:won change:won win:won finish:won change:playing');
    expect(game.game.status).to.equal('playing');
  });
});

describe('the daily puzzle', () => {
  it('follows the time zone, and outlasts midnight until the next game', async () => {
    const on = (daily) => generate({ daily }).puzzle;
    const game = await atTime('2027-03-14T14:59:00Z', () => mount('daily time-zone="Asia/Tokyo"'));
    expect(game.game.puzzle).to.equal(on('2027-03-14'));
    await atTime('2027-03-14T15:01:00Z', async () => {
      Object.assign(game, { theme: 'dark', timeZone: 'asia/tokyo', daily: true });
      await game.ready;
      expect(game.game.puzzle).to.equal(on('2027-03-14'));
      game.newGame();
      await game.ready;
    });
    expect(game.game.puzzle).to.equal(on('2027-03-15'));
  });

  it('moves on when the page is seen again, or offers to if a game is under way', async () => {
    const [untouched, begun] = await atTime('2027-03-14T12:00:00', async () => [
      await mount('daily'),
      await mount('daily'),
    ]);
    const [{ from, to }] = solutionOf(begun);
    begun.jump(from, to);
    await atTime('2027-03-15T08:00:00', async () => {
      document.dispatchEvent(new Event('visibilitychange'));
      await untouched.ready;
      expect([untouched.game.seed, begun.game.seed]).to.deep.equal([
        'daily 2027-03-15',
        'daily 2027-03-14',
      ]);
      await press(begun, 'todaysPuzzle');
      await press(begun, 'confirmYes');
      await begun.ready;
    });
    expect(begun.game.seed).to.equal('daily 2027-03-15');
  });
});
