import { expect } from '@open-wc/testing';
import {
  click,
  find,
  listen,
  mount,
  newGame,
  playOn,
  playOut,
  press,
  setClock,
  storedKeys,
  types,
  visit,
  withPar,
} from '../support/elements.js';

const WEEKDAY = 'shape="symmetric" difficulty="weekday"';

async function startSetup(game) {
  await press(game, 'startGame');
  await game.ready;
}

describe('a symmetric game', () => {
  it('resumes, and is saved and recorded apart from one of any shape', async () => {
    await playOut(await visit('seed="a" start-size="6"'));
    const page = 'seed="a" start-size="6" shape="symmetric"';
    const left = await visit(page);
    await playOn(left, 2);
    const before = await withPar(left);
    const game = await visit(page);
    expect(await withPar(game)).to.eql(before);
    await playOut(game);
    expect(storedKeys('game')).to.have.length(2);
    expect(game.progress.records).to.have.keys(
      'random:english:6:any:',
      'random:english:6:any::symmetric',
    );
  });

  it('is set up from a full board by moving its vacancy onto an axis', async () => {
    const game = await mount('board="european"');
    const { vacancy } = game.settings;
    await game.openSetup();
    await click(find(game, '[name=symmetric]'));
    await startSetup(game);
    expect(game.settings.vacancy).to.be.a('string').and.not.equal(vacancy);
  });
});

describe('a weekday puzzle', () => {
  it('resumes under a key that ends as a daily’s does', async () => {
    setClock('2027-03-16T12:00Z');
    const page = `${WEEKDAY} daily time-zone="UTC"`;
    const left = await visit(page);
    await playOn(left, 2);
    const before = await withPar(left);
    const game = await visit(page);
    expect(await withPar(game)).to.eql(before);
    expect(game.progress.games).to.have.keys(
      `${location.pathname}#0 random-symmetric:english:10:any:weekday:daily 2027-03-16::`,
    );
  });

  it('is followed by New game, though the next seed has no date', async () => {
    const game = await mount(`${WEEKDAY} seed="gazette 2027-03-16"`);
    const events = listen(game);
    await newGame(game);
    expect(types(events)).to.equal('change');
    expect(game.game.seed).to.not.equal('gazette 2027-03-16');
  });

  it('keeps its shape in the set-up, which offers its size', async () => {
    const game = await mount(`${WEEKDAY} daily="2027-03-17" controls="full"`);
    await game.openSetup();
    await startSetup(game);
    const { shape, difficulty } = game.settings;
    expect([game.game.pegsLeft, shape, difficulty ?? null]).to.eql([11, 'symmetric', null]);
  });
});
