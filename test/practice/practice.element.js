import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  actions,
  centreOf,
  find,
  getStuck,
  isAsking,
  listen,
  mount,
  playOn,
  playOut,
  press,
  reload,
  set,
  storedKeys,
  textOf,
  until,
} from '../support/elements.js';
import { failJobs, holdJobs, leaveRoomFor, releaseJobs } from '../support/mishaps.js';

const PRACTICE = 'peg-solitaire-practice';
const PLUS = 'english:ooo/oxo/oooxooo/oxxxxxo/oooxooo/oxo/ooo:d4';

const open = (attributes) => mount(attributes, PRACTICE);
const card = ({ player }) => textOf(find(player, '[part=result]'));

/** A player with four wins, whose best is level 12, and whose puzzle at level 10 can be lost. */
function storeStanding(fields) {
  const standing = {
    turn: 4,
    winsBefore: 4,
    puzzle: PLUS,
    level: 10,
    misses: 0,
    best: 12,
    wins: { old: 4 },
  };
  const text = JSON.stringify({ version: 1, ...standing, ...fields });
  localStorage.setItem('peg-solitaire:practice:main', text);
}

async function goOn(practice, action = 'nextLevel') {
  await press(practice.player, action);
  await practice.ready;
}

async function winSeveral(practice, count) {
  for (let wins = 0; wins < count; wins++) {
    await playOut(practice.player);
    await goOn(practice);
  }
}

describe('practice', () => {
  it('begins at level 1, stores nothing for a visit, and makes a new best an occasion', async () => {
    const practice = await open();
    expect(practice.standing).to.eql({ level: 1, best: 1, won: 0 });
    expect([practice.player.game.pegsLeft <= 4, localStorage.length]).to.eql([true, 0]);
    expect(actions(practice.player)).not.to.include('easierOne');
    const events = listen(practice);
    await playOut(practice.player);
    await until(() => events.at(-1).type === 'peg-level');
    expect(events.at(-1).detail).to.eql({ ...practice.player.game, level: 1 });
    expect(practice.standing).to.eql({ level: 3, best: 3, won: 1 });
    expect(card(practice)).to.contain('New best: level 3');
    expect(textOf(find(practice, 'h2'))).to.equal('Level 1');
    await goOn(practice);
    expect(practice.player.shadowRoot.activeElement.dataset.hole).to.be.a('string');
    expect(textOf(find(practice, 'header'))).to.match(/Level 3.*Your best: 3/);
    expect(practice.player.game).to.include({ status: 'playing', moves: 0 });
  });

  const giveUp = async (player) => {
    await playOn(player, 1);
    player.restart();
  };
  const deadEnd = async (player) => {
    await getStuck(player);
    await press(player, 'tryAgain');
  };
  for (const [how, steps, level] of [
    ['at the first try', [], 12],
    ['after Undo', [(player) => playOn(player, 1).then(() => player.undo())], 11],
    ['after a dead end', [deadEnd], 11],
    [
      'after a dead end, Undo and Start again',
      [getStuck, (player) => player.undo(), (player) => player.restart()],
      11,
    ],
    ['after Start again', [giveUp], 11],
    ['at the third try', [deadEnd, giveUp], 10],
    ['with a hint', [(player) => player.requestHint()], 10],
  ]) {
    it(`goes from level 10 to ${level} by a win ${how}, also over a reload`, async () => {
      storeStanding();
      const { player } = await open();
      for (const step of steps) await step(player);
      const practice = await reload('', PRACTICE);
      await playOut(practice.player);
      expect(practice.standing).to.eql({ level, best: 12, won: 5 });
      expect(/To go up/.test(card(practice))).to.equal(level === 10);
    });
  }

  it('counts a puzzle once, however often it is won, and keeps its card over a reload', async () => {
    storeStanding();
    await playOut((await open()).player);
    const practice = await reload('', PRACTICE);
    await press(practice.player, 'playAgain');
    await playOut(practice.player);
    expect(practice.standing).to.eql({ level: 12, best: 12, won: 5 });
  });

  it('goes down for an easier one, and asks first if a run can go on', async () => {
    storeStanding();
    const practice = await open();
    await playOn(practice.player, 1);
    await press(practice.player, 'easierOne');
    expect(isAsking(practice.player)).to.equal(true);
    await goOn(practice, 'confirmYes');
    const { puzzle } = practice.player.game;
    const later = await reload('', PRACTICE);
    expect(later.standing).to.eql({ level: 8, best: 12, won: 4 });
    expect(later.player.game.puzzle).to.equal(puzzle).and.not.equal(PLUS);
  });

  it('goes down once for a double tap', async () => {
    storeStanding();
    const practice = await open();
    const position = centreOf(find(practice.player, '[data-action=easierOne]'));
    const clock = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 });
    try {
      for (let taps = 0; taps < 2; taps++) {
        await sendMouse({ type: 'click', position });
        await practice.ready;
      }
    } finally {
      Object.defineProperty(Event.prototype, 'timeStamp', clock);
    }
    expect(practice.standing.level).to.equal(8);
  });

  it('goes no higher than level 20', async () => {
    storeStanding({ level: 19, best: 19 });
    const practice = await open();
    await playOut(practice.player);
    expect(practice.standing).to.include({ level: 20, best: 20 });
  });

  it('makes the next puzzle while this one is played', async () => {
    storeStanding();
    const jobs = holdJobs('practiceChallenge');
    const practice = await open();
    await until(() => jobs.length === 2);
    expect(jobs.map(({ request }) => request.args[0])).to.eql([12, 8]);
    releaseJobs();
    const later = holdJobs('practiceChallenge');
    await playOut(practice.player);
    expect(later).to.eql([]);
    await goOn(practice);
    expect(practice.player.game.puzzle).not.to.equal(PLUS);
  });

  it('makes a puzzle again that has failed while it was made ahead', async () => {
    storeStanding();
    const failed = failJobs('practiceChallenge');
    const practice = await open();
    await until(() => failed.length >= 2);
    releaseJobs();
    await winSeveral(practice, 1);
    expect(practice.player.game.status).to.equal('playing');
  });

  for (const theme of ['light', 'dark']) {
    it(`meets no axe violation: ${theme}`, async () => {
      storeStanding();
      const practice = await open(`theme="${theme}"`);
      await expect(practice).to.be.accessible();
      await playOut(practice.player);
      await expect(practice).to.be.accessible();
    });
  }
});

describe('the standing in practice', () => {
  it('is followed by a second tab, which counts no win twice', async () => {
    const [first, second] = [await open(), await open()];
    await winSeveral(first, 1);
    await playOn(first.player, 1);
    await until(() => second.player.game.position === first.player.game.position);
    await playOut(second.player);
    await until(() => first.player.game.won);
    for (const tab of [first, second]) expect(tab.standing).to.eql({ level: 5, best: 5, won: 2 });
  });

  it('moves with its game, and adds up the wins of two devices in either order', async () => {
    const devices = [];
    for (const wins of [3, 1]) {
      const practice = await reload('storage="none"', PRACTICE);
      await winSeveral(practice, wins);
      await playOn(practice.player, 1);
      devices.push({ progress: practice.progress, position: practice.player.game.position });
    }
    for (const order of [devices, [...devices].reverse()]) {
      const practice = await reload('storage="none"', PRACTICE);
      for (const { progress } of [...order, ...order]) await practice.mergeProgress(progress);
      expect(practice.standing).to.eql({ level: 7, best: 7, won: 4 });
      expect(practice.player.game.position).to.equal(devices[0].position);
    }
    expect(localStorage.length).to.equal(0);
  });

  it('is not lowered by a device that has only skipped more puzzles', async () => {
    storeStanding();
    const practice = await open();
    const { main } = practice.progress.practice;
    const skipper = { ...main, turn: 9, winsBefore: 3, level: 2 };
    await practice.mergeProgress({ version: 2, practice: { main: skipper } });
    expect(practice.standing.level).to.equal(10);
  });

  it('keeps the wins from before consent, beside those that were stored', async () => {
    storeStanding();
    const practice = await open('storage="none"');
    expect(practice.standing.won).to.equal(0);
    await winSeveral(practice, 2);
    await set(practice, { storage: 'game' });
    expect(practice.player.game.puzzle).to.equal(PLUS);
    expect((await reload('', PRACTICE)).standing).to.eql({ level: 10, best: 12, won: 6 });
  });

  it('keeps only the last few games', async () => {
    await winSeveral(await open(), 5);
    expect(storedKeys('game')).to.have.length(3);
  });

  for (const [where, prepare] of Object.entries({
    'storage is full': () => leaveRoomFor(0),
    'it is damaged': () => storeStanding({ level: 99 }),
    'a newer release has stored it': () => storeStanding({ version: 99 }),
  })) {
    it(`lets play go on where ${where}`, async () => {
      prepare();
      const practice = await open();
      await winSeveral(practice, 2);
      expect(practice.standing).to.eql({ level: 5, best: 5, won: 2 });
    });
  }
});
