import { expect } from '@open-wc/testing';
import { legalJumps, play, review, shortest, whyLost } from '../../dist/engine.js';
import '../../dist/locales/de.js';
import {
  ENGLISH,
  actions,
  clickHoles,
  find,
  findAll,
  focused,
  getStuck,
  isAsking,
  keys,
  listen,
  mount,
  offered,
  playOut,
  press,
  setClock,
  status,
  statusBecomes,
  statusInSight,
  textOf,
  types,
  until,
  withPar,
} from '../support/elements.js';

const FRENCH = 'european:xxx/xxxxx/xxxxxxx/xxxoxxx/xxxxxxx/xxxxx/xxx';
/** The six of the course, by its trick: a win in six moves where par is four. */
const SIX = 'english:xxx/xxx/ooooooo/ooxoooo/ooooooo/ooo/ooo:c4';
const SLOW_WIN = 'c1-c3 d1-d3 e1-e3 c4-c2 e3-c3 c2-c4';

const marks = (game) => findAll(game, '.jump-strip button').map(({ dataset }) => dataset.mark);
const arrows = (game) => findAll(game, '.arrow').map(({ classList }) => classList[1]);
const reviewOf = ({ game }) => review(game.puzzle, game.jumps).jumps;

function countHints(game) {
  const hints = [];
  game.addEventListener('peg-hint', (event) => hints.push(event));
  return hints;
}

/** Opens the review of a stuck run, and gives what the engine says of its losing jump. */
async function whereWrong(player) {
  getStuck(player);
  await openReview(player, 'whereWrong');
  return reviewOf(player).find(({ mark }) => mark === 'loses');
}

async function openReview(game, action = 'review') {
  await press(game, action);
  await until(() => marks(game).length && marks(game).every(Boolean));
}

async function slowWin(attributes = '') {
  const game = await mount(`puzzle="${SIX}" ${attributes}`);
  await playOut(game, SLOW_WIN);
  return game;
}

async function lostCross() {
  const game = await mount('puzzle="cross"');
  await playOut(game, 'd3-b3 d5-d3 d3-d1');
  await press(game, 'finish');
  await openReview(game);
  return game;
}

describe('a review', () => {
  it('marks each jump, leads with the costliest, and is no help by itself', async () => {
    const game = await slowWin();
    const earned = await withPar(game);
    await openReview(game);
    expect(marks(game)).to.deep.equal(reviewOf(game).map(({ mark }) => mark));
    expect(status(game)).to.match(/^Jump \d cost (a move|2 moves)\./);
    expect(arrows(game)).to.deep.equal(['slow']);
    await expect(game).to.be.accessible();

    await press(game, 'jump-6');
    await keys('ArrowLeft');
    expect([focused(game), status(game).slice(0, 7)]).to.deep.equal(['jump-5', 'Jump 5:']);
    await press(game, 'closeMode');
    expect([focused(game), game.game]).to.deep.equal(['review', earned]);
    game.restart();
    expect(game.game.aided).to.equal(false);
  });

  it('steps through every jump, and shows the better one of the jump on the board', async () => {
    const game = await slowWin();
    await openReview(game);
    const reviewed = reviewOf(game);
    await press(game, 'jump-1');
    for (const [index, { better }] of reviewed.entries()) {
      expect(find(game, '[aria-current=step]').dataset.action).to.equal(`jump-${index + 1}`);
      await press(game, 'showBetter');
      if (better) expect(status(game)).to.contain(`Better was ${better.from} to ${better.to}`);
      await press(game, 'next');
    }
  });

  it('counts a better jump as help, which only later runs then have', async () => {
    const game = await slowWin();
    await openReview(game);
    const hints = countHints(game);
    await press(game, 'showBetter');
    expect(arrows(game)).to.deep.equal(['slow', 'winning']);
    expect(hints).to.have.length(1);
    expect(statusInSight(game)).not.to.match(/[a-g]\d/);
    expect(status(game)).to.match(/Better was [a-g]\d/);
    expect(game.game).to.include({ stars: 2, aided: false });
    expect((await mount(`puzzle="${SIX}"`)).game.aided).to.equal(true);
  });

  it('takes any jump as good as the best, and lets the player go on from it', async () => {
    const game = await slowWin();
    await openReview(game);
    const reviewed = reviewOf(game);
    const index = /^Jump (\d)/.exec(status(game))[1] - 1;
    const hints = countHints(game);
    const events = listen(game);
    await press(game, 'findBetter');
    await clickHoles(game, reviewed[index].from, reviewed[index].to);
    await statusBecomes(game, /a quicker way/);
    const { from, to } = reviewed[index].better;
    await clickHoles(game, from, to);
    await statusBecomes(game, /^Yes!/);
    expect([types(events), hints, game.game.stars]).to.deep.equal(['', [], 2]);

    await press(game, 'playOn');
    expect(hints).to.have.length(1);
    expect(game.game).to.include({ status: 'playing', aided: true });
    expect(game.game.jumps.at(-1)).to.include({ from, to });
    expect(game.progress.records[SIX]).to.include({ moves: 6, aided: false });
  });

  it('names the jump that lost, and says why', async () => {
    const game = await lostCross();
    const index = marks(game).indexOf('loses');
    const { winning, choices } = reviewOf(game)[index];
    expect(status(game)).to.match(
      new RegExp(`^Jump ${index + 1} lost it: .*${winning} of ${choices}`),
    );
    await offered(game, 'whyLost');
    await press(game, 'whyLost');
    await statusBecomes(game, /(cut off|never on the ring).*You can get down to/);
    expect(statusInSight(game)).not.to.match(/[a-g]\d/);
    await press(game, 'closeMode');
    expect(marks(game)).to.have.length(3);
  });

  for (const [tag, attributes] of [
    ['peg-solitaire', 'puzzle="cross"'],
    ['peg-solitaire-daily', 'seed="review"'],
  ]) {
    it(`opens a stuck run at the losing jump, and par then earns three stars: ${tag}`, async () => {
      setClock('2027-03-02T12:00:00');
      const element = await mount(attributes, tag);
      const player = element.player ?? element;
      const hints = countHints(player);
      const { better } = await whereWrong(player);
      const step = marks(player).indexOf('loses') + 1;
      expect(status(player)).to.contain(`Jump ${step} lost it`);
      expect(find(player, '.primary').dataset.action).to.equal('tryAgain');

      await press(player, 'findBetter');
      await clickHoles(player, better.from, better.to);
      await statusBecomes(player, /^Yes!/);
      await press(player, 'tryAgain');
      for (const { from, to } of shortest(player.game.puzzle).solution) player.jump(from, to);
      await element.ready;
      expect([player.game.stars, hints]).to.deep.equal([3, []]);
    });
  }

  it('asks once in a daily, before the first help', async () => {
    setClock('2027-03-02T12:00:00');
    const { player } = await mount('seed="review"', 'peg-solitaire-daily');
    const hints = countHints(player);
    const { better } = await whereWrong(player);
    await press(player, 'showBetter');
    await press(player, 'confirmNo');
    expect([arrows(player), hints, player.game.aided]).to.deep.equal([['losing'], [], false]);
    await press(player, 'showBetter');
    await press(player, 'confirmYes');
    expect(arrows(player)).to.deep.equal(['losing', 'winning']);
    await press(player, 'findBetter');
    await clickHoles(player, better.from, better.to);
    await statusBecomes(player, /^Yes!/);
    await press(player, 'playOn');
    expect([isAsking(player), hints.length, player.game.aided]).to.deep.equal([false, 2, true]);
  });

  it('gives the focus back to the button whose help was declined', async () => {
    setClock('2027-03-02T12:00:00');
    const { player } = await mount('seed="review"', 'peg-solitaire-daily');
    const { better } = await whereWrong(player);
    await press(player, 'findBetter');
    await clickHoles(player, better.from, better.to);
    await offered(player, 'playOn');
    await press(player, 'playOn');
    await press(player, 'confirmNo');
    expect(focused(player)).to.equal('playOn');
  });

  it('does not offer to play for as many pegs as the run has left', async () => {
    const game = await mount('start-size="more" seed="a"');
    await playOut(game, 'e5-e7 c1-e1 g4-e4 d4-b4 c2-e2 e1-e3 e4-e2');
    await openReview(game, 'whereWrong');
    await offered(game, 'whyLost');
    await press(game, 'whyLost');
    await until(() => statusInSight(game).includes('You can get down to 3 pegs'));
    expect([game.game.pegsLeft, actions(game).includes('playForBest')]).to.eql([3, false]);
  });

  it('has no "Why?" without a simple reason, and goes back to play for pegs as help', async () => {
    const game = await mount(`puzzle="${ENGLISH}"`);
    getStuck(game);
    await openReview(game, 'whereWrong');
    await offered(game, 'playForBest');
    const played = marks(game).indexOf('loses') + 1;
    const lost = play(ENGLISH, game.game.jumps.slice(0, played));
    expect(whyLost(lost).reason).to.equal('search');
    expect(actions(game)).not.to.include('whyLost');
    const hints = countHints(game);
    await press(game, 'playForBest');
    expect([game.game.position, hints.length, game.game.aided]).to.deep.equal([lost, 1, true]);
    await press(game, 'undo');
    expect(game.game.position, 'Undo stays within the aim').to.equal(lost);

    // The coach has no "Why?" there either.
    await press(game, 'closeMode');
    await press(game, 'hint');
    await offered(game, 'playForFewest');
    await press(game, 'playForFewest');
    await offered(game, 'playForBest');
    await press(game, 'playForBest');
    expect([statusInSight(game), hints.length]).to.deep.equal(['Leave just 2 pegs, anywhere.', 1]);
  });

  it('ends when the game moves on, and is not offered with hints off', async () => {
    const game = await lostCross();
    game.restart();
    await game.updateComplete;
    expect(marks(game)).to.deep.equal([]);
    expect(actions(await slowWin('hints="off"'))).not.to.include('review');
  });

  for (const tag of ['peg-solitaire-daily', 'peg-solitaire-course']) {
    it(`is one press from the card of ${tag}`, async () => {
      const { player } = await mount('', tag);
      for (const { from, to } of shortest(player.game.puzzle).solution) player.jump(from, to);
      await openReview(player);
      expect(new Set(marks(player))).to.deep.equal(new Set(['best']));
    });
  }
});

describe('a position that cannot be won', () => {
  it('shows the French board’s colours, its best, and the starts that can be won', async () => {
    const game = await mount(`puzzle="${FRENCH}"`);
    await statusBecomes(
      game,
      /no solution.*● 12, ▲ 12, ■ 12.*even and odd.*You can get down to 2 pegs/,
    );
    expect(textOf(find(game, '.starts'))).to.equal('These can be won:');
    expect(findAll(game, '.colour')).to.have.length(37);
    await expect(game).to.be.accessible();
    expect(actions(game)).to.include.members(['start-c1', 'start-d2', 'start-d3']);
    await press(game, 'start-d2');
    await game.ready;
    expect(game.game.puzzle).to.equal('european:xxx/xxoxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxx/xxx');
  });

  it('is explained from a bad vacancy too', async () => {
    const game = await mount('board="french" vacancy="d4"');
    expect(game.game.status).to.equal('error');
    await press(game, 'whyLost');
    await statusBecomes(game, /● 12/);
  });

  it('can be played for the fewest pegs, with hints', async () => {
    const game = await mount('puzzle="square:xxoxoooox"');
    await statusBecomes(game, /You can get down to 2 pegs/);
    await press(game, 'playForBest');
    while (legalJumps(game.game.position).length) {
      await press(game, 'hint');
      await statusBecomes(game, /you can get down to 2/);
      const [, from, to] = /Jump (\w+) to (\w+)/.exec(status(game));
      const expected = play(game.game.position, [{ from, to }]);
      await clickHoles(game, to);
      expect(game.game.position).to.equal(expected);
    }
    expect(status(game)).to.contain('nobody could do better');
    await press(game, 'finish');
    expect(game.game).to.include({ status: 'finished', pegsLeft: 2, hints: 2 });
  });

  it('lets a missed aim be tried again for free, and is left with Escape', async () => {
    const game = await mount('puzzle="square:oxxoxoooox"');
    await statusBecomes(game, /You can get down to 2 pegs/);
    await press(game, 'playForBest');
    await clickHoles(game, 'c1', 'a1');
    await press(game, 'tryAgain');
    expect([game.game.jumps, game.game.aided]).to.deep.equal([[], false]);
    await keys('Escape');
    expect(actions(game)).to.include('menu');
  });

  it('gives the board back to a player who just goes for a peg', async () => {
    const game = await mount(`puzzle="${FRENCH}"`);
    await statusBecomes(game, /● 12/);
    await clickHoles(game, 'd2', 'd4');
    expect(game.game.jumps).to.have.length(1);
    await offered(game, 'whyLost');
  });

  it('leads back to Edit position, with the pegs that were tapped in', async () => {
    const game = await mount('board="english" vacancy="d4"');
    await press(game, 'editPosition');
    await offered(game, 'editEmpty');
    await press(game, 'editEmpty');
    await clickHoles(game, 'c1', 'd1', 'e7');
    await press(game, 'editDone');
    await statusBecomes(game, /no solution/);
    await press(game, 'editPosition');
    await offered(game, 'editDone');
    await clickHoles(game, 'e7');
    await press(game, 'editDone');
    await game.ready;
    expect(game.game.puzzle).to.equal('english:xxo/ooo/ooooooo/ooooooo/ooooooo/ooo/ooo');
  });
});
