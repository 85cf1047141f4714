// Elements with one id share a saved game, as the tabs of one page do. Each hears of the other's
// changes a moment later, so one that acts with no `await` between is a tab that has missed them.
import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import {
  FIVE_JUMPS,
  find,
  isAsking,
  listen,
  mount,
  newGame,
  playOn,
  playOut,
  press,
  records,
  reload,
  set,
  solutionOf,
  storedKeys,
  types,
  visit,
  until,
} from '../support/elements.js';
import { holdJobs, releaseJobs } from '../support/mishaps.js';

const openTab = (attributes = '') => mount(`id="game" storage="game" ${attributes}`);
const twoTabs = async (attributes) => [await openTab(attributes), await openTab(attributes)];
const later = async (attributes = '') => (await visit(`id="game" ${attributes}`)).game;
const savedJumps = (game) => Object.values(game.progress.games)[0].played;
const runOf = ({ puzzle, seed, jumps, status, aided }) => ({ puzzle, seed, jumps, status, aided });

describe('two tabs with one saved game', () => {
  it('follow each other through the storage event, and on coming back', async () => {
    const game = await openTab();
    await playOut(game, FIVE_JUMPS);
    const [key] = storedKeys('game');
    const saved = JSON.parse(localStorage.getItem(key));
    for (const [played, event] of [
      [4, new StorageEvent('storage', { key })],
      [3, new Event('focus')],
    ]) {
      const lineage = { ...saved.lineage, other: 5 - played };
      localStorage.setItem(key, JSON.stringify({ ...saved, played, lineage }));
      dispatchEvent(event);
      expect(game.game.jumps).to.have.length(played);
    }
  });

  it('lose no jump to a hint in the second', async () => {
    const [first, second] = await twoTabs();
    await playOut(first, FIVE_JUMPS);
    await second.requestHint();
    expect(await later()).to.include({ pegsLeft: 27, hints: 1 });
  });

  it('lose no jump, and no help, to a hint in one that has missed them', async () => {
    const [first, stale] = await twoTabs();
    await press(stale, 'tools');
    void playOut(first, FIVE_JUMPS);
    find(stale, '[name=liveHints]').click();
    await until(() => isAsking(stale));
    await press(stale, 'confirmYes');
    await stale.ready;
    expect(stale.game).to.include({ pegsLeft: 27, aided: true });
    expect(await later()).to.include({ pegsLeft: 27, aided: true });
  });

  it('keep a won daily, and finish it once', async () => {
    const [first, second] = await twoTabs('daily');
    const [{ from, to }] = solutionOf(second);
    const events = listen(second);
    await playOut(first);
    expect([second.jump(from, to), second.finish()]).to.eql([false, false]);
    expect([second.game.status, types(events)]).to.eql(['won', 'change']);
    expect((await later('daily')).status).to.equal('won');
  });

  it('keep a won daily that one of them has missed', async () => {
    const [first, stale] = await twoTabs('daily');
    await Promise.all([playOut(first), playOn(stale, 1)]);
    expect([stale.game.jumps.length, isAsking(stale)]).to.eql([1, true]);
    expect((await later('daily')).status).to.equal('won');
  });

  it('follow each other to a new puzzle', async () => {
    const [first, second] = await twoTabs('start-size="more"');
    await newGame(first);
    await playOn(first, 2);
    await second.ready;
    expect(runOf(second.game)).to.eql(runOf(first.game));
  });

  it('lose nothing to a solution that arrives late in one', async () => {
    const [slow, quick] = await twoTabs();
    await playOut(quick, 'd2-d4 d5-d3 d7-d5');
    const searches = holdJobs('solve');
    await press(slow, 'solution');
    await press(slow, 'showSolution');
    await until(() => searches.length);
    await playOut(quick, 'b4-d4');
    expect(searches[0].isCalledOff).to.equal(true);
    releaseJobs();
    expect(await later()).to.include({ pegsLeft: 28, solutionViewed: false });
  });

  it('ask before clearing jumps that the other has made, and take that back if they grow', async () => {
    const [first, second] = await twoTabs();
    await playOut(first, 'd2-d4');
    await press(second, 'restart');
    expect(isAsking(second)).to.equal(true);
    await playOut(first, 'f3-d3');
    await second.ready;
    expect([isAsking(second), second.game.jumps.length]).to.eql([false, 2]);
  });
});

describe('storage that is allowed after the page has loaded', () => {
  const allow = (game) => set(game, { storage: 'game' });

  async function returningVisitor(attributes = '') {
    localStorage.clear();
    const earlier = await visit(`id="game" ${attributes}`);
    await playOn(earlier, 3);
    const saved = runOf(earlier.game);
    return { saved, game: await reload(`id="game" storage="none" ${attributes}`) };
  }

  for (const page of ['', 'start-size="more"', 'daily', 'puzzle="cross"']) {
    it(`resumes the save of <peg-solitaire ${page}>`, async () => {
      const { saved, game } = await returningVisitor(page);
      await allow(game);
      expect([runOf(game.game), runOf(await later(page))]).to.eql([saved, saved]);
    });
  }

  it('resumes the save, with no question, while a puzzle is still being made', async () => {
    const page = 'id="game" start-size="few" difficulty="easy"';
    const earlier = await visit(page);
    await playOn(earlier, 1);
    fixtureCleanup();
    holdJobs('generate');
    const game = await fixture(`<peg-solitaire ${page} storage="none"></peg-solitaire>`);
    game.storage = 'game';
    expect(game.game.status).to.equal('loading');
    releaseJobs();
    await game.ready;
    expect([runOf(game.game), isAsking(game)]).to.eql([runOf(earlier.game), false]);
  });

  it('keeps the game in play, and offers the saved one back until the player chooses', async () => {
    for (const [answer, jumps] of [
      ['confirmYes', 3],
      ['confirmNo', 2],
    ]) {
      const { game } = await returningVisitor();
      await playOut(game, 'b4-d4');
      await allow(game);
      expect([game.game.jumps.length, isAsking(game)]).to.eql([1, true]);

      await set(game, { hints: 'off' });
      await playOut(game, 'c2-c4');
      expect(savedJumps(game), 'nothing is lost meanwhile').to.equal(3);

      await press(game, answer);
      await game.ready;
      expect([game.game.jumps.length, isAsking(game)]).to.eql([jumps, false]);
      expect(await later()).to.eql(game.game);
    }
  });

  it('no longer offers a saved game that has been cleared', async () => {
    const { game } = await returningVisitor();
    await playOut(game, 'b4-d4');
    await allow(game);
    localStorage.clear();
    dispatchEvent(new StorageEvent('storage'));
    await game.ready;
    expect([game.game.jumps.length, isAsking(game)]).to.eql([1, false]);
  });

  it('loses neither game where it cannot ask', async () => {
    const { game } = await returningVisitor('controls="none"');
    await playOut(game, 'b4-d4');
    await allow(game);
    expect([game.game.jumps.length, isAsking(game)]).to.eql([1, false]);
    expect((await later()).jumps).to.have.length(3);
  });

  it('keeps a record that was set before', async () => {
    const game = await mount('puzzle="cross" storage="none"');
    await playOut(game);
    await set(game, { storage: 'records' });
    expect(records(await reload())[0].won).to.equal(true);
  });

  it('saves the game in play where there is no save', async () => {
    const game = await mount('id="game" start-size="more" storage="none"');
    await playOn(game, 2);
    expect(localStorage.length).to.equal(0);
    await allow(game);
    expect(runOf(await later('start-size="more"'))).to.eql(runOf(game.game));
  });
});
