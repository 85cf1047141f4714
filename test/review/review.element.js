import { expect, waitUntil } from '@open-wc/testing';
import { legalJumps, play, review, shortest } from '../../dist/engine.js';
import {
  actions,
  clickHoles,
  find,
  findAll,
  focused,
  keys,
  listen,
  mount,
  playOut,
  press,
  status,
  statusBecomes,
  textOf,
  types,
} from '../support/elements.js';

const FRENCH = 'european:xxx/xxxxx/xxxxxxx/xxxoxxx/xxxxxxx/xxxxx/xxx';
/** The six of the course, by its trick: a win in six moves where par is four. */
const SIX = 'english:xxx/xxx/ooooooo/ooxoooo/ooooooo/ooo/ooo:c4';
const SLOW_WIN = 'c1-c3 d1-d3 e1-e3 c4-c2 e3-c3 c2-c4';

const marks = (game) => findAll(game, '.jump-strip button').map(({ dataset }) => dataset.mark);
const arrows = (game) => findAll(game, '.arrow').map(({ classList }) => classList[1]);
const reviewOf = ({ game }) => review(game.puzzle, game.jumps).jumps;

async function openReview(game) {
  await press(game, 'review');
  await waitUntil(() => marks(game).length && marks(game).every(Boolean), '', { timeout: 40_000 });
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
    const earned = game.game;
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

  it('says beforehand that a better jump is help, which only later runs then have', async () => {
    const game = await slowWin();
    await openReview(game);
    expect(textOf(find(game, '#help-note'))).to.contain('help for later games');
    await press(game, 'showBetter');
    expect(arrows(game)).to.deep.equal(['slow', 'winning']);
    expect(game.game).to.include({ stars: 2, aided: false });
    expect((await mount(`puzzle="${SIX}"`)).game.aided).to.equal(true);
  });

  it('takes any jump as good as the best, and lets the player go on from it', async () => {
    const game = await slowWin();
    await openReview(game);
    const reviewed = reviewOf(game);
    const index = reviewed.findIndex(({ mark }) => mark === 'slow');
    const events = listen(game);
    await press(game, 'findBetter');
    await clickHoles(game, reviewed[index].from, reviewed[index].to);
    await statusBecomes(game, /takes more moves/);
    const { from, to } = reviewed[index].better;
    await clickHoles(game, from, to);
    await statusBecomes(game, /^Yes!/);
    expect([types(events), game.game.stars]).to.deep.equal(['', 2]);

    await press(game, 'playOn');
    expect(game.game).to.include({ status: 'playing', aided: true });
    expect(game.game.jumps.at(-1)).to.include({ from, to });
    expect(game.progress.records[SIX]).to.include({ moves: 6, aided: false });
  });

  it('names the jump that lost, and says why', async () => {
    const game = await lostCross();
    const index = marks(game).indexOf('loses');
    const { winning, choices } = reviewOf(game)[index];
    expect(status(game)).to.match(
      new RegExp(`^Jump ${index + 1} lost it: .*${winning} of the ${choices}`),
    );
    await press(game, 'whyLost');
    await statusBecomes(game, /(cut off|every way|not on the ring).*The best is/);
    await press(game, 'closeMode');
    expect(marks(game)).to.have.length(3);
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
      /no solution.*● 12, ▲ 12, ■ 12.*all even or all odd.*The best is 2 pegs/,
    );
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
    await statusBecomes(game, /The best is 2 pegs/);
    await press(game, 'playForBest');
    while (legalJumps(game.game.position).length) {
      await press(game, 'hint');
      await statusBecomes(game, /you can get down to 2/);
      const [, from, to] = /Jump (\w+) to (\w+)/.exec(status(game));
      const expected = play(game.game.position, [{ from, to }]);
      await clickHoles(game, to);
      expect(game.game.position).to.equal(expected);
    }
    expect(status(game)).to.contain('that is the best there was');
    await press(game, 'finish');
    expect(game.game).to.include({ status: 'finished', pegsLeft: 2, hints: 2 });
  });

  it('leads back to where a missed aim is in reach, and is left with Escape', async () => {
    const game = await mount('puzzle="square:oxxoxoooox"');
    await statusBecomes(game, /The best is 2 pegs/);
    await press(game, 'playForBest');
    await clickHoles(game, 'c1', 'a1');
    await press(game, 'backToAim');
    expect(game.game.jumps).to.deep.equal([]);
    await keys('Escape');
    expect(actions(game)).to.include('menu');
  });

  it('gives the board back to a player who just goes for a peg', async () => {
    const game = await mount(`puzzle="${FRENCH}"`);
    await statusBecomes(game, /● 12/);
    await clickHoles(game, 'd2', 'd4');
    expect([game.game.jumps.length, actions(game).includes('whyLost')]).to.deep.equal([1, true]);
  });
});
