import { expect } from '@open-wc/testing';
import { CHAPTERS } from '../../.build/src/features/course/chapters.js';
import { shortest, solve } from '../../dist/engine.js';
import '../../dist/locales/de.js';
import {
  actions,
  centreOf,
  click,
  clickHoles,
  find,
  findAll,
  focused,
  hole,
  keys,
  listen,
  mount,
  playOut,
  press,
  status,
  textOf,
  until,
} from '../support/elements.js';

const LEVELS = CHAPTERS.flatMap(({ levels }) => levels);
const planOf = (id) =>
  LEVELS.find((level) => level.id === id)
    .plan.map(([, jumps]) => jumps)
    .join(' ');

const mountCourse = (attributes) => mount(attributes, 'peg-solitaire-course');
const title = (course) => textOf(find(course, '#title'));
const stars = (course) => course.levels.map((level) => level.stars);
const card = ({ player }) => textOf(find(player, '[part=result]'));

describe('the course', () => {
  it('begins with one press, leads on with Next, and opens on the first level not won', async () => {
    const course = await mountCourse();
    const events = listen(course);
    await clickHoles(course.player, 'c1');
    const { type, detail } = events.at(-1);
    expect([type, detail]).to.deep.equal(['peg-level', { ...course.player.game, id: 'one-jump' }]);
    await press(course.player, 'nextLevel');
    await course.ready;
    expect(title(course)).to.equal('Leave just one');
    expect(course.shadowRoot.activeElement.localName).to.equal('header');
    const again = await mountCourse();
    expect([title(again), ...stars(again).slice(0, 2)]).to.deep.equal(['Leave just one', 3, 0]);
  });

  it('keeps the full board’s holes at 30 px on a small phone', async () => {
    const course = await mountCourse('level="23" style="width:359px;height:537px"');
    const size = () => hole(course.player, 'd4').getBoundingClientRect().width;
    expect(size()).to.be.at.least(30);
    await press(course, 'showTrick');
    expect(size()).to.be.at.least(30);
  });

  it('keeps the level in play, and goes anywhere from the map by keyboard', async () => {
    const course = await mountCourse();
    await press(course, 'map');
    expect(findAll(course, '[part=level]').length).to.equal(course.levels.length);
    await keys('ArrowRight', 'ArrowRight', 'Enter');
    await course.ready;
    await clickHoles(course.player, 'a1', 'c1');
    await press(course, 'map');
    await keys('Escape');
    expect(focused(course)).to.equal('map');
    const again = await mountCourse();
    expect([title(again), again.player.game.jumps.length]).to.deep.equal(['A chain', 1]);
  });

  it('shows a trick in motion, which is no help where the level outlines it', async () => {
    const course = await mountCourse('level="three"');
    expect(findAll(course.player, '.block, .helper').length).to.equal(2);
    await press(course, 'showTrick');
    expect(find(course, '.trick').getAttribute('aria-label')).to.contain('c2 → c4, a3 → c3');
    await playOut(course.player, planOf('three'));
    expect(course.player.game.stars).to.equal(3);
  });

  it('leads hints through the blocks of the full board', async () => {
    const { player } = await mountCourse('level="block-by-block"');
    const hinted = [];
    while (!player.game.won) {
      const { jump } = await player.requestHint();
      hinted.push(`${jump.from}-${jump.to}`);
      player.jump(jump.from, jump.to);
    }
    expect(hinted.join(' ')).to.equal(planOf('block-by-block'));
  });

  it('allows any order within a block, and takes a stray jump back without calling it lost', async () => {
    const { player } = await mountCourse('level="block-by-block"');
    await playOut(player, 'd2-d4 b3-d3 d4-d2 f3-d3 e5-e3 d3-f3 e1-e3 c1-c3');
    expect(status(player)).to.contain('Block 3 of 6');
    await playOut(player, 'g5-e5 g4-e4');
    expect(solve(player.game.position).verdict).to.equal('winnable');
    expect(status(player)).to.match(/pegs left. That jump is not in the plan.$/);
    await press(player, 'backToPlan');
    expect([player.game.jumps.length, player.game.aided]).to.deep.equal([8, false]);
    expect(actions(player)).not.to.include('backToPlan');
  });

  it('offers no jump away from the plan, and keeps the outline on the block in hand', async () => {
    const { player } = await mountCourse('level="block-by-block"');
    const outline = () => find(player, '.block path').getAttribute('d');
    await playOut(player, 'd6-d4 f5-d5');
    const first = outline();
    await playOut(player, 'e7-e5 c7-e7');
    expect(outline()).to.equal(first);
    expect(await player.requestHint()).to.deep.equal({ verdict: 'winnable' });
    expect(status(player)).to.equal('That jump is not in the plan. You can still win.');
  });

  it('names and marks the pegs of each jump, and says why the trick earns two stars', async () => {
    const course = await mountCourse('level="ell"');
    const said = new Set();
    for (const jump of planOf('ell').split(' ')) {
      const words = textOf(find(course.player, '.message > :not(.spoken)'));
      expect(!!find(course.player, '.jumper'), words).to.equal(words.includes('●'));
      expect(find(course.player, '.helper')).to.exist;
      said.add(words);
      await playOut(course.player, jump);
    }
    expect([said.size, course.player.game.stars]).to.deep.equal([6, 2]);
    expect(card(course)).to.contain('Just as taught! Can you do it in');
  });

  it('does not call a line at par a stray one', async () => {
    const { player } = await mountCourse('level="six-and-ell"');
    const said = [];
    for (const { from, to } of shortest(player.game.puzzle).solution) {
      await playOut(player, `${from}-${to}`);
      said.push(status(player));
    }
    expect(said.join()).to.contain('can still make par').and.not.contain('not in the plan');
  });

  it('on the bare board says what ruins the plan, and leads back only after Show me', async () => {
    const course = await mountCourse('level="bare-board"');
    const { player } = course;
    await playOut(player, 'd2-d4 d5-d3');
    expect(status(player)).to.contain('That jump is not in the plan');
    expect([actions(player).includes('backToPlan'), player.game.aided]).to.eql([false, false]);
    await press(course, 'showTrick');
    await press(player, 'backToPlan');
    await course.ready;
    expect(findAll(player, '.block, .jumper')).to.have.length(2);
    expect([player.game.jumps.length, player.game.aided]).to.deep.equal([1, true]);
  });

  it('gives no medal for the jumps that Show me has marked, and closes it at the win', async () => {
    const course = await mountCourse('level="bare-board"');
    const { player } = course;
    await press(course, 'showTrick');
    player.restart();
    await playOut(player, planOf('bare-board'));
    await until(() => card(course).includes('Win without help for the medal'));
    await press(course, 'showTrick');
    await press(player, 'playAgain');
    await course.ready;
    expect([find(player, '.block'), player.game.aided]).to.eql([null, false]);
  });

  it('takes the bare board’s opening turned round, and its marks and hints follow', async () => {
    const course = await mountCourse('level="bare-board"');
    const { player } = course;
    const said = () => textOf(find(player, '.message > :not(.spoken)'));
    expect(said()).to.equal('Find a three and clear it.');
    await playOut(player, 'b4-d4 c2-c4');
    expect(said()).to.equal('One more jump clears it.');
    await playOut(player, 'd4-b4');
    await press(course, 'showTrick');
    await course.ready;
    const [x, y] = centreOf(find(player, '.helper'));
    const [holeX, holeY] = centreOf(hole(player, 'c6'));
    expect(Math.hypot(x - holeX, y - holeY)).to.be.below(3);

    const mirrored = (name) => 'abcdefg'[name[1] - 1] + ('abcdefg'.indexOf(name[0]) + 1);
    for (const planned of planOf('bare-board').split(' ').slice(3)) {
      const { jump } = await player.requestHint();
      expect([jump.from, jump.to]).to.deep.equal(planned.split('-').map(mirrored));
      player.jump(jump.from, jump.to);
    }
    expect(player.game.won).to.equal(true);
  });

  it('gives the medal only for the bare board without help', async () => {
    const course = await mountCourse('level="plan"');
    const { player } = course;
    await player.requestHint();
    await playOut(player, planOf('plan'));
    await course.open('bare-board');
    expect([player.game.jumps, player.game.aided]).to.deep.equal([[], false]);
    expect(find(player, '.block')).to.equal(null);
    await player.requestHint();
    await playOut(player, planOf('bare-board'));
    expect(card(course)).to.contain('Win without help for the medal');
    await press(player, 'playAgain');
    await playOut(player, planOf('bare-board'));
    await course.ready;
    expect(card(course)).to.contain('You did it!');
    expect([!!find(player, '.medal'), !!find(course, '.confetti')]).to.deep.equal([true, true]);
  });

  for (const theme of ['light', 'dark']) {
    it(`meets no axe violation: ${theme}`, async () => {
      const course = await mountCourse(`theme="${theme}" level="six"`);
      await press(course, 'showTrick');
      await expect(course).to.be.accessible();
      await press(course, 'map');
      await expect(course).to.be.accessible();
    });
  }
});

describe('a course of one’s own', () => {
  it('keeps progress for each list, also when the list grows', async () => {
    const course = await mountCourse('puzzles="cross;\n square:xxo ;"');
    expect(course.levels.map(({ id, title }) => [id, title])).to.deep.equal([
      ['cross', 'Cross'],
      ['square:xxo', 'Level 2'],
    ]);
    await playOut(course.player);
    const won = stars(course)[0];
    expect(won).to.be.above(1);
    expect(stars(await mountCourse('puzzles="cross; plus"'))).to.deep.equal([0, 0]);
    expect(stars(await mountCourse('puzzles="plus; cross; square:xxo"'))).to.deep.equal([
      0,
      won,
      0,
    ]);
    expect(Math.max(...stars(await mountCourse()))).to.equal(0);
  });

  it('shows titles and texts as text, and keeps its game when an equal array is set', async () => {
    const course = await mountCourse();
    const list = () => [{ puzzle: 'plus', title: '<b>One</b>', text: 'Arms first.' }, 'plus'];
    course.puzzles = list();
    await course.ready;
    expect([title(course), textOf(find(course, '#why'))]).to.deep.equal([
      '<b>One</b>',
      'Arms first.',
    ]);
    await course.open(course.levels[1].id);
    course.puzzles = list();
    await course.ready;
    course.puzzles = [{ ...list()[0], text: 'Tips first.' }, 'plus'];
    await course.ready;
    expect(title(course)).to.equal('Plus');
    await playOut(course.player);
    await click(find(course.player, '[data-action=nextLevel]'));
    await course.ready;
    expect(title(course)).to.equal('<b>One</b>');
  });

  it('names a bad entry by its place, and a level that is not there', async () => {
    const course = await mountCourse('puzzles="cross"');
    const events = listen(course);
    for (const [puzzles, message] of [
      ['cross; pluss', /^Entry 2 of puzzles: .*pluss/],
      ['cross, plus', /^Entry 1 of puzzles: Part the puzzles with semicolons/],
      [['cross', 'plus', 7], /^Entry 3 of puzzles: puzzle must be/],
      ['square:xoox; cross', /^Entry 1 of puzzles: This puzzle has no solution/],
    ]) {
      course.puzzles = puzzles;
      await course.ready;
      expect(status(course)).to.match(message);
      expect(events.at(-1).detail).to.include({ code: 'badEntry', attribute: 'puzzles' });
    }
    course.puzzles = 'cross';
    await course.open('crosss');
    const { detail } = events.filter(({ type }) => type === 'peg-error').at(-1);
    expect([detail.code, title(course)]).to.deep.equal(['unknownLevel', 'Cross']);
  });
});
