import { expect } from '@open-wc/testing';
import { generateSheet, parsePuzzle } from '../../dist/engine.js';
import { choose, find, focused, listen, mount, pegsOnBoard, playOut } from '../support/elements.js';

describe('a page’s own script', () => {
  it('opens Set-up, with the focus in it, only where the controls have one', async () => {
    const game = await mount('puzzle="cross"');
    await game.openSetup();
    expect(find(game, '[part=panel]')).to.equal(null);
    game.controls = 'full';
    await game.openSetup();
    expect(game.shadowRoot.activeElement.getAttribute('aria-label')).to.equal('Set-up');
  });

  it('steps through a replay, and no further than its end', async () => {
    const game = await mount('replay="d2-d4 f3-d3 e1-e3"');
    for (const [count, pegs] of [
      [2, 30],
      [99, 29],
      [0, 32],
    ]) {
      expect(game.stepTo(count)).to.equal(true);
      await game.updateComplete;
      expect(pegsOnBoard(game)).to.equal(pegs);
    }
    expect([game.stepTo(-1), game.stepTo('x'), (await mount()).stepTo(1)]).to.eql([
      false,
      false,
      false,
    ]);
  });

  it('puts the focus on the board of each element', async () => {
    for (const tag of ['peg-solitaire', 'peg-solitaire-daily', 'peg-solitaire-course']) {
      const element = await mount('', tag);
      element.focus();
      expect(focused(element.player ?? element), tag).to.match(/^[a-g]1$/);
    }
    const sheet = await mount('count="2"', 'peg-solitaire-sheet');
    sheet.focus();
    expect(focused(sheet)).to.equal('play-1');
  });

  it('opens a day of the daily, or today, and is told of one outside the series', async () => {
    const daily = await mount('date="2026-12-07"', 'peg-solitaire-daily');
    const events = listen(daily);
    await daily.open('2026-12-03');
    expect(daily.player.game.seed).to.equal('daily 2026-12-03');
    await daily.open('2999-01-01');
    expect(events.at(-1).detail).to.include({ code: 'noSuchDay', attribute: 'date' });
    expect(daily.player.game.seed).to.equal('daily 2026-12-03');
    await daily.open();
    expect(daily.player.game.seed).to.equal(`daily ${new Date().toLocaleDateString('sv')}`);
  });

  it('reads the choices in a sheet’s form that are not yet applied', async () => {
    const sheet = await mount('count="2" seed="a"', 'peg-solitaire-sheet');
    expect(sheet.pendingSettings).to.equal(null);
    await choose(sheet, 'board', 'triangle');
    expect(generateSheet(sheet.pendingSettings)).to.eql(
      generateSheet({ board: 'triangle', count: 2, seed: 'a' }),
    );
  });

  it('reads the site’s records and days from any element', async () => {
    await playOut(await mount('puzzle="cross"'));
    const daily = await mount('date="2026-12-07"', 'peg-solitaire-daily');
    await playOut(daily.player);
    for (const { progress } of [daily, await mount()]) {
      expect(progress.records[parsePuzzle('cross')].won).to.equal(true);
      expect(progress.days['english::2026-12-07'].best.won).to.equal(true);
    }
  });
});
