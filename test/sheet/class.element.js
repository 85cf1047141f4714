import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { generateSheet } from '../../dist/engine.js';
import {
  actions,
  choose,
  click,
  find,
  findAll,
  focused,
  keys,
  listen,
  mount,
  playOut,
  press,
  status,
  textOf,
  until,
} from '../support/elements.js';

const mountSheet = (attributes) => mount(attributes, 'peg-solitaire-sheet');
const puzzlesOf = ({ challenges }) => challenges.map(({ puzzle }) => puzzle);

describe('a sheet for a class', () => {
  it('comes back from its code, with a challenge replaced', async () => {
    const sheet = await mountSheet('difficulty="easy" start-size="few"');
    const before = puzzlesOf(sheet);
    await press(sheet, 'replace-2');
    await sheet.ready;
    expect(puzzlesOf(sheet).map((puzzle, i) => puzzle === before[i])).to.deep.equal([
      true,
      false,
      true,
      true,
    ]);
    const code = sheet.sheetCode;
    expect(generateSheet({ code })).to.deep.equal(sheet.challenges);
    const again = await mountSheet(`board="triangle" code="${code.toLowerCase()}"`);
    expect([again.sheetCode, again.challenges]).to.deep.equal([code, sheet.challenges]);
    expect(find(again, 'select[name=difficulty]').value).to.equal('easy');
  });

  it('is not made again when it is given its own code', async () => {
    const sheet = await mountSheet();
    const events = listen(sheet);
    sheet.code = sheet.sheetCode;
    await sheet.ready;
    expect(events).to.deep.equal([]);
  });

  it('asks before replacing a challenge that is being played', async () => {
    const sheet = await mountSheet('seed="asks"');
    await press(sheet, 'play-1');
    const game = find(sheet, 'peg-solitaire');
    await game.ready;
    const [{ from, to }] = sheet.challenges[0].solution;
    await playOut(game, `${from}-${to}`);
    await press(sheet, 'closeChallenge');
    await press(sheet, 'replace-2');
    await sheet.ready;
    await press(sheet, 'replace-1');
    await press(sheet, 'confirmNo');
    await press(sheet, 'play-1');
    expect(find(sheet, 'peg-solitaire').game.jumps.length).to.equal(1);
  });

  it('says that a fixed puzzle is alone, and that the form is ahead of the sheet', async () => {
    const sheet = await mountSheet('puzzle="cross" count="6"');
    const count = find(sheet, 'select[name=count]');
    expect([count.value, count.disabled]).to.deep.equal(['1', true]);
    expect(status(sheet)).to.contain('A fixed puzzle makes a sheet of one');
    await choose(sheet, 'board', 'plus');
    expect(status(sheet)).to.contain('still the last one');
  });

  it('shows chosen puzzles, and names a bad one by its place', async () => {
    const sheet = await mountSheet('puzzles="plus; square:xxo; cross"');
    expect(puzzlesOf(sheet)[1]).to.equal('square:xxo');
    sheet.puzzles = 'plus; square:xoox';
    await sheet.ready;
    expect(status(sheet)).to.match(/^Entry 2 of puzzles/);
    expect([sheet.sheetCode, actions(sheet)]).to.deep.equal([null, []]);
  });

  it('keeps an error of its form when the heading changes, and shows why Replace failed', async () => {
    const sheet = await mountSheet('board="triangle" start-size="2" count="5"');
    await press(sheet, 'replace-5');
    await sheet.ready;
    expect(status(sheet)).to.contain('only 5');
    expect(find(sheet, '[part=status]').getBoundingClientRect().top).to.be.at.least(-1);
    await choose(sheet, 'count', '6');
    await press(sheet, 'makeSheet');
    await sheet.ready;
    sheet.heading = 'Week 2';
    await sheet.ready;
    expect([status(sheet).includes('only 5'), sheet.challenges]).to.deep.equal([true, []]);
  });

  it('keeps its padding with an error, be it of a setting or of its form', async () => {
    const sheet = await mountSheet('board="triangle" start-size="2" count="5"');
    const padding = () => getComputedStyle(find(sheet, '[part=frame]')).padding;
    const usual = padding();
    await choose(sheet, 'count', '6');
    await press(sheet, 'makeSheet');
    await sheet.ready;
    expect([status(sheet).includes('only 5'), padding()]).to.deep.equal([true, usual]);
    sheet.board = 'no such board';
    await sheet.ready;
    expect([status(sheet).includes('no such board'), padding()]).to.deep.equal([true, usual]);
  });

  it('brings the solutions into view', async () => {
    const sheet = await mountSheet('count="16" start-size="few"');
    await press(sheet, 'showSolutions');
    await sheet.updateComplete;
    expect(find(sheet, '.solutions').getBoundingClientRect().top).to.be.within(0, innerHeight / 2);
  });

  describe('on a phone', () => {
    before(() => setViewport({ width: 360, height: 640 }));
    after(() => setViewport({ width: 800, height: 600 }));

    it('shows a challenge first, and its form on request', async () => {
      const sheet = await mountSheet();
      expect(find(sheet, '.start').getBoundingClientRect().top).to.be.below(innerHeight - 200);
      await press(sheet, 'otherChallenges');
      await sheet.updateComplete;
      expect(sheet.shadowRoot.activeElement.name).to.equal('board');
    });
  });

  describe('on a projector', () => {
    before(() => setViewport({ width: 1920, height: 1080 }));
    after(() => setViewport({ width: 800, height: 600 }));

    it('ends when Escape leaves full screen, which sends no key', async () => {
      const sheet = await mountSheet('seed="present"');
      await press(sheet, 'present');
      await sheet.updateComplete;
      const stage = find(sheet, 'dialog > *');
      // A browser that refuses full screen is told as if it had been left.
      if (document.fullscreenElement) await document.exitFullscreen();
      else stage.dispatchEvent(new Event('fullscreenchange', { bubbles: true }));
      await until(() => !find(sheet, 'dialog'));
    });

    it('presents one challenge at a time, at the full height, and keeps each game', async () => {
      const sheet = await mountSheet('seed="present"');
      const presented = async () => {
        await sheet.updateComplete;
        const game = find(sheet, 'dialog peg-solitaire');
        await game.ready;
        return game;
      };
      await press(sheet, 'present');
      const first = await presented();
      const { top, bottom } = find(first, '[part=board]').getBoundingClientRect();
      expect([top >= 0, bottom <= innerHeight, bottom - top > 0.95 * innerHeight]).to.deep.equal([
        true,
        true,
        true,
      ]);
      await expect(sheet).to.be.accessible();
      const [{ from, to }] = sheet.challenges[0].solution;
      for (const name of [from, to]) await click(find(first, `[data-hole=${name}]`));
      await keys('PageDown');
      expect((await presented()).game.puzzle).to.equal(puzzlesOf(sheet)[1]);
      expect(textOf(find(sheet, 'dialog h2'))).to.equal('Challenge 2 of 4');
      await press(sheet, 'previous');
      expect((await presented()).game.jumps.length).to.equal(1);
      await press(sheet, 'closePresentation');
      await sheet.updateComplete;
      expect([findAll(sheet, 'dialog'), focused(sheet)]).to.deep.equal([[], 'present']);
    });
  });
});
