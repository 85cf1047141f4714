import { expect, fixture, nextFrame } from '@open-wc/testing';
import { mergeProgress, shortest } from '../../dist/engine.js';
import {
  clickHoles,
  find,
  findAll,
  mount,
  pegsOnBoard,
  playOut,
  press,
  reload,
  status,
  textOf,
  winAtPar,
  until,
} from '../support/elements.js';

const [GAME, DAILY, COURSE] = ['', '-daily', '-course'].map((kind) => `peg-solitaire${kind}`);

async function jumpOnce(game) {
  const [{ from, to }] = shortest(game.game.position).solution;
  await playOut(game, `${from}-${to}`);
}

function allowStorage(element) {
  element.storage = 'game';
  return element.ready;
}

const starsOf = (course) => course.levels.map(({ stars }) => stars);
const openLevel = (course) => textOf(find(course, '.place')).match(/(\d+)\sof/)[1];

describe('progress', () => {
  it('fires one event for an act, and none for a visit or a merge', async () => {
    let count = 0;
    const page = await fixture('<div></div>');
    page.addEventListener('peg-progress', () => count++);
    page.innerHTML = `<${DAILY} date="2026-12-07"></${DAILY}><${COURSE}></${COURSE}>`;
    const [daily, course] = page.children;
    await Promise.all([daily.ready, course.ready]);
    expect(count).to.equal(0);
    await jumpOnce(daily.player);
    await playOut(course.player);
    expect(count).to.equal(2);

    const other = await mount('storage="none" date="2026-12-07"', DAILY);
    await playOut(other.player);
    await course.mergeProgress(other.progress);
    await daily.ready;
    await nextFrame();
    expect([count, daily.history.won, daily.player.game.won]).to.eql([2, 1, true]);
    expect(other.progress.days).to.eql(daily.progress.days);
  });

  it('takes a new device to the level in play, whether or not it stores', async () => {
    const course = await mount('level="six"', COURSE);
    await jumpOnce(course.player);
    const { progress } = course;
    for (const storage of ['game', 'none']) {
      localStorage.clear();
      const fresh = await reload(`storage="${storage}"`, COURSE);
      await fresh.mergeProgress(progress);
      expect([openLevel(fresh), fresh.player.game.jumps.length]).to.eql(['11', 1]);
      expect(fresh.progress).to.eql(mergeProgress(progress, undefined));
      expect(localStorage.length > 0).to.equal(storage === 'game');
    }
  });

  it('refuses bad or newer data whole, and leaves a newer release’s item alone', async () => {
    const game = await mount();
    const record = { version: 1, won: true, pegsLeft: 1, aided: false };
    for (const [data, code] of [
      [{ version: 99, records: { a: record } }, 'newerProgress'],
      [{ version: 1, records: { a: record }, games: { b: { version: 1 } } }, 'damagedProgress'],
    ]) {
      const error = await game.mergeProgress(data).catch((thrown) => thrown);
      expect([error.name, error.code, localStorage.length]).to.eql(['PegError', code, 0]);
    }
    localStorage.setItem('peg-solitaire:record:a', '{"version":2}');
    await game.mergeProgress({ version: 1, records: { a: record } });
    expect([localStorage.getItem('peg-solitaire:record:a'), game.progress.records]).to.eql([
      '{"version":2}',
      {},
    ]);
  });

  it('that had no room is stored with the next that has', async () => {
    const daily = await mount('date="2026-12-07"', DAILY);
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    await playOut(daily.player).finally(() => (Storage.prototype.setItem = setItem));
    expect(localStorage.length).to.equal(0);
    await daily.open('2026-12-08');
    await playOut(daily.player);
    const stored = (date) => JSON.parse(localStorage.getItem(`peg-solitaire:day:english::${date}`));
    expect([stored('2026-12-07').best.won, stored('2026-12-08').best.won]).to.eql([true, true]);
  });
});

describe('a course’s stars', () => {
  it('of a shorter list are kept when a longer one is played before consent', async () => {
    await winAtPar((await mount('puzzles="cross;plus"', COURSE)).player);
    const course = await reload('puzzles="cross;plus;fireplace" storage="none"', COURSE);
    await jumpOnce(course.player);
    await allowStorage(course);
    expect([starsOf(course), course.player.game.jumps.length]).to.eql([[3, 0, 0], 1]);
    const again = await reload('puzzles="cross;plus;fireplace"', COURSE);
    expect([starsOf(again), again.player.game.jumps.length]).to.eql([[3, 0, 0], 1]);
  });

  it('of two lists are both in a list that holds them', async () => {
    for (const list of ['cross;arrow', 'plus'])
      await winAtPar((await reload(`puzzles="${list}"`, COURSE)).player);
    expect(starsOf(await reload('puzzles="cross;arrow;plus"', COURSE))).to.eql([3, 0, 3]);
  });
});

describe('what was on screen', () => {
  it('is the level that was left, which the map marks as begun', async () => {
    let course = await mount('', COURSE);
    await course.open(20);
    await jumpOnce(course.player);
    await course.open(14);
    await playOut(course.player);
    await course.open(20);
    course = await reload('', COURSE);
    expect([openLevel(course), course.player.game.jumps.length]).to.eql(['20', 1]);
    await press(course, 'map');
    const begun = findAll(course, '.level').filter((level) => /Begun/.test(level.textContent));
    expect(begun.map(({ dataset }) => dataset.action)).to.eql(['level-20']);
  });

  it('is a won level’s card, or the level after it once Next has been pressed', async () => {
    let course = await mount('', COURSE);
    await course.open(8);
    await playOut(course.player);
    course = await reload('', COURSE);
    await press(course.player, 'nextLevel');
    expect(openLevel(await reload('', COURSE))).to.equal('9');
  });
});

describe('pegs that are tapped in', () => {
  const SETTINGS = 'puzzle="cross" controls="full" storage="game"';
  const pegsShown = (game) => textOf(find(game, '.tally'));

  async function edit(game) {
    await press(game, 'editPosition');
  }

  it('come back after a reload, and are given up only after a question', async () => {
    let game = await mount(SETTINGS);
    await edit(game);
    await clickHoles(game, 'a4', 'b4');
    game = await reload(SETTINGS);
    expect(pegsShown(game)).to.equal('8 pegs');
    await press(game, 'editEmpty');
    await press(game, 'confirmNo');
    expect(pegsShown(game)).to.equal('8 pegs');
    await press(game, 'editCancel');
    expect(status(game)).to.equal('Clear the pegs that you have tapped in?');
    await press(game, 'confirmYes');
    expect(pegsOnBoard(await reload(SETTINGS))).to.equal(6);
  });

  it('are all played, even one added under the question, and can be edited again', async () => {
    const game = await mount(SETTINGS);
    await jumpOnce(game);
    await edit(game);
    await press(game, 'editEmpty');
    await clickHoles(game, 'a4', 'b4');
    await press(game, 'editDone');
    await clickHoles(game, 'd4');
    await press(game, 'editDone');
    await press(game, 'confirmYes');
    await game.ready;
    expect(game.game.puzzle).to.equal('english:ooo/ooo/ooooooo/xxoxooo/ooooooo/ooo/ooo');
    await edit(game);
    expect(pegsShown(game)).to.equal('3 pegs');
  });
});

describe('the player is told', () => {
  it('which wins the streak leaves out', async () => {
    const daily = await mount('', DAILY);
    await daily.open('2026-12-01');
    expect(status(daily.player)).to.contain('does not count');
    await playOut(daily.player);
    await daily.ready;
    expect([daily.history.won, daily.history.streak]).to.eql([1, 0]);
  });

  it('their result while they try for par, with Share', async () => {
    const daily = await mount('date="2026-12-07"', DAILY);
    const game = daily.player;
    await playOut(game);
    const { moves } = game.game;
    game.restart();
    await jumpOnce(game);
    let shared;
    navigator.clipboard.writeText = async (text) => (shared = text);
    await press(game, 'share');
    await until(() => shared).finally(() => delete navigator.clipboard.writeText);
    expect(textOf(find(game, '[part=panel]'))).to.contain(`Won in ${moves} moves`);
    expect(shared).to.contain(`${moves} moves`);
  });

  it('what each record is of', async () => {
    for (const settings of [
      'board="triangle" vacancy="5"',
      'board="triangle" seed="a"',
      'puzzle="triangle:o/xo/xoo/oooo/ooooo"',
    ]) {
      await playOut(await mount(settings));
    }
    const game = await mount('', GAME);
    await press(game, 'records');
    expect(findAll(game, '.records li > span').map(textOf)).to.have.members([
      'Triangle · Full board · hole 5 empty',
      'Random challenges · Triangle · 8 pegs',
      'Custom puzzle · Triangle · 2 pegs',
    ]);
  });
});
