import { expect } from '@open-wc/testing';
import {
  CROSS,
  FIVE_JUMPS,
  clearRecords,
  clickHoles,
  find,
  isAsking,
  mount,
  newGame,
  playOn,
  playOut,
  press,
  records,
  reload,
  set,
  setClock,
  solutionOf,
  toggleLiveHints,
  typeInto,
  visit,
  until,
} from '../support/elements.js';

const PAGE = 'puzzle="cross"';
const LOSING_JUMP = 'd3-d1';

async function showSolution(game) {
  await press(game, 'showSolution');
  await until(() => game.stepTo(0));
}

async function checkAnswer(game, text) {
  await press(game, 'solution');
  await typeInto(find(game, 'textarea'), text);
  await press(game, 'checkSolution');
  await press(game, 'closePanel');
}

const KINDS_OF_HELP = {
  'a hint': (game) => game.requestHint(),
  'the way back': (game) => playOut(game, LOSING_JUMP).then(() => game.rewind()),
  'the solution': showSolution,
  'a typed answer': (game) => checkAnswer(game, 'd3-b3'),
  'live hints': async (game) => {
    await toggleLiveHints(game);
    await toggleLiveHints(game);
  },
  'the solution after Finish run': (game) => (game.finish(), showSolution(game)),
};

const WAYS_TO_START_AGAIN = {
  'Start again': (game) => (game.restart(), game),
  'New game': (game) => newGame(game).then(() => game),
  'Clear records and a reload': (game) => clearRecords(game).then(() => reload(PAGE)),
  'a reload': () => reload(PAGE),
};

describe('help stays with a puzzle until it is won', () => {
  for (const [help, getHelp] of Object.entries(KINDS_OF_HELP)) {
    for (const [way, startAgain] of Object.entries(WAYS_TO_START_AGAIN)) {
      it(`${help}, then ${way}`, async () => {
        // Clear records needs a record to clear.
        const lost = '{"version":1,"won":false,"pegsLeft":5,"aided":false}';
        localStorage.setItem(`peg-solitaire:record:${CROSS}`, lost);
        let game = await mount(PAGE);
        expect(game.game.aided).to.equal(false);
        await getHelp(game);
        for (const aided of [true, false]) {
          game = await startAgain(game);
          await playOut(game);
          expect([game.game.aided, records(game)[0].aided]).to.eql([aided, aided]);
        }
      });
    }
  }

  it('also when it was given in another tab, during the run', async () => {
    const [game, other] = [await mount(PAGE), await mount(PAGE)];
    await playOn(game, 1);
    await other.requestHint();
    await playOut(game);
    expect(records(game)[0].aided).to.equal(true);
  });

  it('and no longer, though the puzzle stands open in another tab', async () => {
    const [game] = [await mount(PAGE), await mount(PAGE)];
    await game.requestHint();
    await playOut(game);
    game.restart();
    expect(game.game.aided).to.equal(false);
  });

  it('with storage="none", and then stores nothing', async () => {
    const game = await mount('puzzle="plus" storage="none"');
    await game.requestHint();
    await newGame(game);
    expect([game.game.aided, game.game.hints, localStorage.length]).to.eql([true, 0, 0]);
  });

  it('but not with another puzzle', async () => {
    const game = await mount('start-size="more"');
    await game.requestHint();
    await newGame(game);
    expect(game.game.aided).to.equal(false);
  });
});

describe('what counts as help', () => {
  it('is one hint for each position in which one is asked for', async () => {
    const game = await mount(PAGE);
    const before = game.game;
    let told = 0;
    game.addEventListener('peg-hint', () => told++);
    await game.requestHint();
    await game.requestHint();
    await playOut(game, LOSING_JUMP);
    await game.rewind();
    expect([game.game.hints, told]).to.eql([2, 2]);
    expect([before.jumps, before.aided], 'what was read earlier').to.eql([[], false]);
  });

  it('is not a verdict, nor a hint that has no jump to show', async () => {
    const game = await mount(PAGE);
    await playOn(game, 1);
    expect(await game.rewind()).to.equal(0);
    game.restart();
    await playOut(game, LOSING_JUMP);
    expect(await game.requestHint()).to.eql({ verdict: 'lost' });
    expect([game.game.hints, game.game.aided]).to.eql([0, false]);
    await set(game, { puzzle: 'square:xxxxo' });
    expect(await game.requestHint()).to.eql({ verdict: 'lost' });
    expect([game.game.hints, game.game.aided]).to.eql([0, false]);
  });

  it('is asked about once in a daily, and nowhere else', async () => {
    const plain = await mount(PAGE);
    await press(plain, 'hint');
    expect(isAsking(plain)).to.equal(false);
    await until(() => plain.game.aided);

    let { player } = await reload('date="2026-12-07"', 'peg-solitaire-daily');
    await press(player, 'hint');
    await press(player, 'confirmNo');
    expect(player.game.aided).to.equal(false);
    await press(player, 'hint');
    await press(player, 'confirmYes');
    await until(() => player.game.aided);
    ({ player } = await reload('date="2026-12-07"', 'peg-solitaire-daily'));
    await playOn(player, 1);
    await press(player, 'hint');
    expect(isAsking(player)).to.equal(false);
    await until(() => player.game.hints === 2);
  });

  it('never comes to a day unasked, by judging that was switched on for another', async () => {
    setClock('2026-12-20T12:00Z');
    const daily = await mount('', 'peg-solitaire-daily');
    await daily.open('2026-12-07');
    await toggleLiveHints(daily.player);
    await press(daily.player, 'confirmYes');
    expect(daily.player.game.aided).to.equal(true);
    await daily.open('2026-12-08');
    await playOn(daily.player, 1);
    expect(daily.player.game.aided).to.equal(false);
  });

  it('is marks that were seen in a new game, though judging is off at the first jump', async () => {
    for (const looks of [true, false]) {
      const game = await reload('start-size="more"');
      await toggleLiveHints(game);
      await press(game, 'menu');
      await newGame(game);
      if (looks) await clickHoles(game, solutionOf(game)[0].from);
      await toggleLiveHints(game);
      await playOut(game);
      expect(game.game.aided).to.equal(looks);
    }
  });

  it('is not one’s own jumps, also from another tab, but any beyond them', async () => {
    await playOut(await visit(), FIVE_JUMPS);
    const game = await reload();
    for (const [replay, aided] of [
      [FIVE_JUMPS, false],
      [`${FIVE_JUMPS} c3-c1`, true],
    ]) {
      await set(game, { replay });
      expect([game.stepTo(5), game.game.aided]).to.eql([true, aided]);
    }
  });

  it('is not a typed answer with no legal jump', async () => {
    const game = await mount(PAGE);
    await checkAnswer(game, 'd4-d2');
    expect([game.stepTo(0), game.game.aided]).to.eql([true, false]);
  });
});
