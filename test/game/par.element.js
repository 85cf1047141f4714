import { expect, oneEvent } from '@open-wc/testing';
import { generate, shortest } from '../../dist/engine.js';
import {
  listen,
  mount,
  playOut,
  records,
  reload,
  set,
  setClock,
  until,
} from '../support/elements.js';
import { holdJobs, releaseJobs } from '../support/mishaps.js';

/** Too many pegs to count, so that par takes a search. */
const SEARCHED = generate({ startSize: 16, seed: 'par' }).puzzle;
const DAILY = 'peg-solitaire-daily';
const SPECIAL = `time-zone="UTC" specials="2027-03-15 ${SEARCHED}"`;

const asText = (jumps) => jumps.map(({ from, to }) => `${from}-${to}`).join(' ');
const winAtPar = (game) => playOut(game, asText(shortest(SEARCHED).solution));

describe('par', () => {
  it('holds the third star back until it is proven, and the win is stored at once', async () => {
    holdJobs('shortest');
    const game = await mount(`puzzle="${SEARCHED}"`);
    await winAtPar(game);
    expect([game.game.par, game.game.stars, records(game)[0].won]).to.eql([null, 2, true]);
    releaseJobs();
    await oneEvent(game, 'peg-par');
    expect(game.game).to.include({ par: game.game.moves, stars: 3 });
  });

  it('that cannot be proven leaves a win without help three stars', async () => {
    const game = await mount('start-size="25" seed="par"');
    await playOut(game, asText(generate(game.settings).solution));
    expect([game.game.par, game.game.stars]).to.eql([null, 3]);
  });

  it('is searched for only while its game is on the page', async () => {
    const searches = holdJobs('shortest');
    const game = await mount(`puzzle="${SEARCHED}"`);
    const { parentNode } = game;
    await until(() => searches.length);
    game.remove();
    await until(() => searches[0].isCalledOff);
    parentNode.append(game);
    await until(() => searches.length > 1);
    expect(searches.map(({ isCalledOff }) => isCalledOff)).to.eql([true, false]);
    releaseJobs();
    expect((await oneEvent(game, 'peg-par')).detail.par).to.be.above(0);
  });
});

describe('a day that is won before its par is known', () => {
  beforeEach(() => setClock('2027-03-15T09:00Z'));
  const starsOf = (daily) => daily.history.days['2027-03-15'].stars;

  it('is stored at once, and told once with all its stars, though the player has left it', async () => {
    holdJobs('shortest');
    const daily = await mount(SPECIAL, DAILY);
    const events = listen(daily);
    const told = () => events.filter(({ type }) => type === 'peg-day');
    await winAtPar(daily.player);
    await daily.open('2027-03-14');
    expect([starsOf(daily), told()]).to.eql([2, []]);
    releaseJobs();
    await oneEvent(daily, 'peg-day');
    expect([starsOf(daily), told().map(({ detail }) => detail.stars)]).to.eql([3, [3]]);
  });

  it('and before consent, has had the help of an earlier visit', async () => {
    await (await mount(SPECIAL, DAILY)).player.requestHint();
    holdJobs('shortest');
    const daily = await reload(`${SPECIAL} storage="none"`, DAILY);
    await winAtPar(daily.player);
    releaseJobs();
    await oneEvent(daily, 'peg-day');
    await set(daily, { storage: 'game' });
    expect(starsOf(daily)).to.equal(1);
  });
});
