import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import {
  choose,
  clickHoles,
  find,
  findAll,
  listen,
  mount,
  playOut,
  press,
  solutionOf,
  status,
  textOf,
  types,
  withPar,
} from '../support/elements.js';

const CROSS = 'english:ooo/oxo/ooxxxoo/oooxooo/oooxooo/ooo/ooo:d4';
const CROSS_KEY = `peg-solitaire:record:${CROSS}`;

async function records(game) {
  await press(game, 'records');
  const rows = findAll(game, '.records li').map((row) => [...row.children].map(textOf).join(': '));
  await press(game, 'closePanel');
  return rows.map((row) => row.replace(/ in \d+ moves/, ''));
}

async function win(game, { aided = false } = {}) {
  game.restart();
  if (aided) await game.requestHint();
  await playOut(game);
}

describe('records', () => {
  it('keep the best result, and an unaided one over its equal', async () => {
    const game = await mount('puzzle="cross"');
    await playOut(game, 'd3-d1');
    game.finish();
    expect(await records(game)).to.deep.equal(['Cross: 5 pegs left']);
    await win(game, { aided: true });
    expect(await records(game)).to.deep.equal(['Cross: Won, with help']);
    await win(game);
    await win(game, { aided: true });
    expect(await records(game)).to.deep.equal(['Cross: Won']);
  });

  it('are one for each kind of random challenge', async () => {
    for (const attributes of [
      'seed="a"',
      'seed="b"',
      'seed="a" goal="ringed" difficulty="hard"',
      'start-size="full"',
    ]) {
      await playOut(await mount(`board="triangle" ${attributes}`));
    }
    expect(await records(await mount())).to.deep.equal([
      'Random challenges · Triangle · 8 pegs: Won',
      'Random challenges · Triangle · 8 pegs · Ringed finish · Hard: Won',
      'Triangle · Full board: Won',
    ]);
  });

  it('open in format 1, and respect what another tab has written meanwhile', async () => {
    const game = await mount('puzzle="cross"');
    localStorage.setItem(CROSS_KEY, '{"version":1,"won":true,"pegsLeft":1,"aided":false}');
    localStorage.setItem(
      'peg-solitaire:record:random:english:10:d4:',
      '{"version":1,"won":false,"pegsLeft":3,"aided":true}',
    );
    await win(game, { aided: true });
    expect(await records(game)).to.deep.equal([
      'Cross: Won',
      'Random challenges · English · 10 pegs · finish on d4: 3 pegs left, with help',
    ]);
  });

  it('call an aided win a personal best only with a word on the help', async () => {
    const game = await mount('puzzle="cross"');
    await playOut(game, 'd3-b3');
    game.finish();
    await win(game, { aided: true });
    expect(status(game)).to.contain('A new personal best, with help.');
    await win(game);
    expect(status(game)).to.contain('A new personal best.');
  });

  it('can be cleared, but a newer version’s data and the page’s own are left alone', async () => {
    const kept = { [CROSS_KEY]: '{"version":2,"future":true}', cart: '3' };
    Object.assign(localStorage, kept);
    await playOut(await mount('puzzle="cross"'));
    const game = await mount('puzzle="plus"');
    await playOut(game);
    await press(game, 'records');
    await press(game, 'clearRecords');
    expect(status(game)).to.equal('Clear all records and saved games?');
    expect(Object.keys(game.progress.records)).to.have.length(1);
    await press(game, 'confirmYes');
    expect({ ...localStorage }).to.deep.equal(kept);
  });

  it('last for the page when storage is full', async () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    const game = await mount('puzzle="cross"');
    await playOut(game);
    Storage.prototype.setItem = setItem;
    expect(status(game)).to.contain('cannot save').and.not.contain('personal best');
    expect(await records(game)).to.deep.equal(['Cross: Won']);
    await press(game, 'records');
    await press(game, 'clearRecords');
    await press(game, 'confirmYes');
  });

  it('are not kept with storage="none", and no game is by default', async () => {
    await playOut(await mount('puzzle="cross" storage="none"'));
    expect(localStorage.length).to.equal(0);
    await playOut(await mount(), 'd2-d4');
    expect(Object.keys(localStorage)).to.eql(['peg-solitaire:told:tipPar']);
  });
});

describe('storage="game"', () => {
  const reload = (attributes) => (fixtureCleanup(), mount(`storage="game" ${attributes}`));

  it('resumes a random challenge with its hints, undos and redo', async () => {
    const game = await reload('start-size="many"');
    const [first, second] = solutionOf(game);
    await game.requestHint();
    await playOut(game, `${first.from}-${first.to} ${second.from}-${second.to}`);
    game.undo();
    const before = await withPar(game);
    const again = await reload('start-size="many"');
    expect(await withPar(again))
      .to.deep.equal(before)
      .and.include({ hints: 1, undos: 1 });
    expect(again.redo()).to.equal(true);
  });

  it('keeps widgets and puzzles apart', async () => {
    const pair = async () => {
      fixtureCleanup();
      const { children } = await fixture(
        `<div>${'<peg-solitaire storage="game"></peg-solitaire>'.repeat(2)}</div>`,
      );
      await Promise.all([...children].map(({ ready }) => ready));
      return [...children];
    };
    await playOut((await pair())[1], 'd2-d4');
    expect((await pair()).map(({ game }) => game.pegsLeft)).to.deep.equal([32, 31]);

    const daily = await reload('daily="2027-03-14"');
    await playOut(daily);
    expect((await reload('daily="2027-03-15"')).game.status).to.equal('playing');
    expect((await reload('daily="2027-03-14"')).game.status).to.equal('won');
  });

  it('always comes back to a puzzle that the page names', async () => {
    const game = await reload('seed="monday"');
    await playOut(game);
    const won = await withPar(game);
    game.newGame();
    await game.ready;
    await playOut(game);
    expect(await withPar(await reload('seed="monday"'))).to.deep.equal(won);
  });

  it('resumes the player’s own set-up on a page that names none', async () => {
    const game = await reload('');
    await press(game, 'setup');
    await choose(game, 'board', 'triangle');
    await press(game, 'startGame');
    await game.ready;
    await playOut(game, '4-1');
    const again = await reload('');
    await press(again, 'setup');
    expect([again.game.pegsLeft, find(again, '[name=board]').value]).to.deep.equal([
      13,
      'triangle',
    ]);
  });

  it('stores nothing for a look at the board, so a stale tab erases nothing', async () => {
    const stale = await reload('id="one" daily');
    expect(localStorage.length).to.equal(0);
    await playOut(await mount('storage="game" id="one" daily'));
    await clickHoles(stale, 'd4');
    expect((await reload('id="one" daily')).game.status).to.equal('won');
  });

  it('fires no event again for a finished run', async () => {
    await playOut(await reload('puzzle="cross"'));
    fixtureCleanup();
    const page = await fixture('<div><i></i></div>');
    const events = listen(page.firstChild);
    page.innerHTML = '<peg-solitaire storage="game" puzzle="cross"></peg-solitaire>';
    await page.firstChild.ready;
    expect([page.firstChild.game.status, types(events)]).to.deep.equal(['won', '']);
  });

  it('opens a save in format 1 once storage is allowed, as after a consent banner', async () => {
    const key = `peg-solitaire:game:${location.pathname}#one puzzle:${CROSS}`;
    const saved = {
      version: 1,
      recipe: { type: 'puzzle', puzzle: CROSS },
      puzzle: CROSS,
      line: [[9, 7]],
      played: 1,
      hints: 2,
      undos: 0,
      solutionViewed: true,
      finished: false,
    };
    localStorage.setItem(key, JSON.stringify(saved));
    const game = await mount('id="one" puzzle="cross" storage="none"');
    expect(game.game.pegsLeft).to.equal(6);
    game.storage = 'game';
    await game.ready;
    expect(game.game).to.include({ pegsLeft: 5, hints: 2, solutionViewed: true, aided: true });
  });
});
