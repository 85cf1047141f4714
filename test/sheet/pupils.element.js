import { expect } from '@open-wc/testing';
import {
  actions,
  find,
  findAll,
  keys,
  mount,
  playOut,
  press,
  status,
  textOf,
  typeInto,
  until,
} from '../support/elements.js';

const SHEET = 'puzzles="square:xxox; square:xxoxo; cross" controls="play"';
const mountSheet = (more = '') => mount(`${SHEET} ${more}`, 'peg-solitaire-sheet');
const standings = (sheet) => findAll(sheet, '.standing').map(textOf);
const progress = ({ work }) => work.map(({ won, jumps, aided }) => [won, jumps.length, aided]);
const UNTOUCHED = [false, 0, false];

async function gameOf(sheet) {
  await sheet.updateComplete;
  const game = find(sheet, 'peg-solitaire');
  await game.ready;
  return game;
}

async function open(sheet, number) {
  await press(sheet, `play-${number}`);
  return gameOf(sheet);
}

async function takeHint(game) {
  await press(game, 'hint');
  await until(() => game.game.aided);
}

/** A new element on the same storage is what a reload gives. */
function reload(sheet, more) {
  sheet.remove();
  return mountSheet(more);
}

describe('a sheet for pupils', () => {
  afterEach(() => localStorage.clear());

  it('has nothing of the teacher’s, and no solution even where it gives hints', async () => {
    const sheet = await mountSheet();
    expect(actions(sheet)).to.deep.equal(['play-1', 'play-2', 'play-3', 'handIn', 'nextPupil']);
    expect(find(sheet, '.solutions, select')).to.equal(null);
    const game = await open(sheet, 3);
    expect(actions(game)).to.include('hint');
    await press(game, 'menu');
    expect(actions(game)).to.include('jumpList').and.not.include('solution');

    sheet.solutions = 'none';
    expect(actions(await gameOf(sheet))).not.to.include('hint');
  });

  it('shows what is won, begun and untouched, and goes on to the next', async () => {
    const sheet = await mountSheet();
    const first = await open(sheet, 1);
    await playOut(first, 'a1-c1 d1-b1');
    await press(first, 'nextChallenge');
    await playOut(await gameOf(sheet), 'a1-c1');
    await press(sheet, 'closeChallenge');
    expect(standings(sheet)).to.deep.equal(['Won in 2 moves', 'Begun', 'Not begun']);
    expect(status(sheet)).to.match(/^1 of 3 won/);
    expect(sheet.work[1]).to.deep.equal({
      puzzle: 'square:xxoxo',
      jumps: [{ from: 'a1', over: 'b1', to: 'c1' }],
      won: false,
      moves: 1,
      aided: false,
    });
    expect(localStorage).to.have.length(0);
  });

  it('keeps wins, jumps and help over a reload, and a win over Play again', async () => {
    let sheet = await mountSheet('storage="game"');
    const first = await open(sheet, 1);
    await playOut(first, 'a1-c1 d1-b1');
    await press(first, 'playAgain');
    await takeHint(first);
    const second = await open(sheet, 2);
    await takeHint(second);
    second.restart();
    await playOut(second, 'a1-c1');

    sheet = await reload(sheet, 'storage="game"');
    expect(progress(sheet)).to.deep.equal([[true, 2, false], [false, 1, true], UNTOUCHED]);
    expect(status(sheet)).to.contain('Is this your work?');
    await press(sheet, 'myWork');
    await playOut(await open(sheet, 2), 'c1-e1');
    expect(progress(sheet)[1]).to.deep.equal([true, 2, true]);
  });

  it('opens work of the first format', async () => {
    const { sheetCode } = await mountSheet();
    const best = {
      won: true,
      pegsLeft: 1,
      moves: 2,
      par: 2,
      aided: true,
      line: [
        [0, 2],
        [3, 1],
      ],
    };
    const challenges = { '0 square:xxox': { playedAt: 5, helped: true, best } };
    localStorage.setItem(
      `peg-solitaire:work:${sheetCode}`,
      JSON.stringify({ version: 1, clearedAt: 0, challenges }),
    );
    const sheet = await mountSheet('storage="game"');
    await press(sheet, 'myWork');
    expect([progress(sheet)[0], standings(sheet)[1]]).to.deep.equal([[true, 2, true], 'Not begun']);
  });

  it('asks whose work it is before anyone plays on or hands in', async () => {
    let sheet = await mountSheet('storage="game"');
    await playOut(await open(sheet, 1), 'a1-c1 d1-b1');
    await typeInto(find(sheet, '.hand-in input'), 'Ann');

    sheet = await reload(sheet, 'storage="game"');
    expect([status(sheet), actions(sheet)]).to.deep.equal([
      'Is this Ann’s work?',
      ['myWork', 'nextPupil'],
    ]);
    await expect(sheet).to.be.accessible();
    await press(sheet, 'nextPupil');
    await press(sheet, 'confirmNo');
    await press(sheet, 'myWork');
    expect([find(sheet, '.hand-in input').value, sheet.work[0].won]).to.deep.equal(['Ann', true]);

    sheet = await reload(sheet, 'storage="game"');
    await press(sheet, 'nextPupil');
    expect(status(sheet)).to.contain('it is lost');
    await press(sheet, 'confirmYes');
    expect([find(sheet, '.hand-in input').value, sheet.work[0].won]).to.deep.equal(['', false]);
    expect(actions(await reload(sheet, 'storage="game"'))).to.include('play-1');
    expect(JSON.stringify(localStorage)).not.to.contain('Ann');
  });

  it('keeps what was played before storage was allowed', async () => {
    const sheet = await mountSheet();
    await playOut(await open(sheet, 1), 'a1-c1 d1-b1');
    sheet.storage = 'game';
    await sheet.ready;
    expect((await reload(sheet, 'storage="game"')).work[0].won).to.equal(true);
  });

  it('asks for a name, and hands in with one press', async () => {
    const sheet = await mountSheet();
    const heard = [];
    sheet.addEventListener('peg-hand-in', ({ detail }) => heard.push(detail));
    await playOut(await open(sheet, 1), 'a1-c1');
    await press(sheet, 'handIn');
    await until(() => /name first/.test(textOf(find(sheet, '.outcome'))));
    expect(heard).to.deep.equal([]);

    await typeInto(find(sheet, '.hand-in input'), ' <b>Ann</b>  Lee');
    await keys('Enter');
    await until(() => find(sheet, 'textarea'));
    const { value: text } = find(sheet, 'textarea');
    expect(heard).to.deep.equal([
      { name: '<b>Ann</b> Lee', code: sheet.sheetCode, work: sheet.work, text },
    ]);
    expect(text).to.include(sheet.sheetCode);

    await press(sheet, 'nextPupil');
    expect(find(sheet, 'textarea'), 'between a question and its answers').to.equal(null);
    await press(sheet, 'confirmNo');
    await until(() => find(sheet, 'textarea'));

    // The text is no longer true of the work.
    await playOut(await gameOf(sheet), 'd1-b1');
    await sheet.updateComplete;
    expect(find(sheet, 'textarea')).to.equal(null);
  });

  it('lets the next pupil start afresh after a question, in every tab', async () => {
    const [sheet, otherTab] = [
      await mountSheet('storage="game"'),
      await mountSheet('storage="game"'),
    ];
    const game = await open(otherTab, 1);
    await takeHint(game);
    await playOut(game, 'a1-c1');
    await until(() => actions(sheet).includes('myWork'));
    await press(sheet, 'myWork');
    await typeInto(find(sheet, '.hand-in input'), 'Ann');
    await press(sheet, 'nextPupil');
    await press(sheet, 'confirmNo');
    expect(progress(sheet)[0]).to.deep.equal([false, 1, true]);

    await press(sheet, 'nextPupil');
    await press(sheet, 'confirmYes');
    expect(find(sheet, '.hand-in input').value).to.equal('');
    expect(progress(sheet)).to.deep.equal([UNTOUCHED, UNTOUCHED, UNTOUCHED]);
    await playOut(await open(otherTab, 1), 'a1-c1 d1-b1');
    expect(progress(sheet)[0]).to.deep.equal([true, 2, false]);
  });

  it('is accessible', async () => {
    const sheet = await mountSheet();
    await playOut(await open(sheet, 1), 'a1-c1 d1-b1');
    await press(sheet, 'closeChallenge');
    await expect(sheet).to.be.accessible();
  });
});

describe('a teacher’s sheet with a page for pupils', () => {
  it('carries a QR code for as long as it is the sheet that the page set', async () => {
    const sheet = await mount(
      'seed="a" start-size="few" share-url="https://example.org/class"',
      'peg-solitaire-sheet',
    );
    await playOut(await open(sheet, 1));
    expect(find(sheet, '.qr')).not.to.equal(null);
    await press(sheet, 'replace-2');
    await sheet.ready;
    expect(find(sheet, '.qr')).to.equal(null);
    expect(sheet.work[0].won).to.equal(true);
    sheet.code = sheet.sheetCode;
    await sheet.ready;
    expect(find(sheet, '.qr')).not.to.equal(null);
  });
});
