import { expect } from '@open-wc/testing';
import { LOST_AT_FOUR } from '../support/host-fixtures.js';
import {
  find,
  findAll,
  holeLabel,
  listen,
  mount,
  playOut,
  press,
  status,
  statusBecomes,
  textOf,
  typeInto,
  withPar,
  statusInSight,
} from '../support/elements.js';

describe('stepping through', () => {
  const pegs = (game) => findAll(game, '[aria-label*=", peg"]').length;

  it('a solution leaves the player’s own game as it was', async () => {
    const game = await mount('puzzle="plus"');
    const { jump } = await game.requestHint();
    game.jump(jump.from, jump.to);
    const before = await withPar(game);
    const events = listen(game);
    await press(game, 'solution');
    await press(game, 'showSolution');
    await statusBecomes(game, /from your position\. Next is jump 2 of 8/);
    const seen = [];
    for (const label of ['next', 'last', 'previous', 'first'])
      seen.push((await press(game, label), pegs(game)));
    expect(seen).to.deep.equal([7, 1, 2, 9]);
    await press(game, 'backToGame');
    expect([pegs(game), events.length]).to.deep.equal([8, 0]);
    expect(game.game).to.deep.equal({ ...before, solutionViewed: true });
    game.restart();
    expect(game.game).to.include({ solutionViewed: true, hints: 0 });
    await playOut(game);
    game.restart();
    expect(game.game.solutionViewed).to.equal(false);
  });

  it('a solution starts before the losing jump of a lost game', async () => {
    const game = await mount('goal="center"');
    await playOut(game, LOST_AT_FOUR);
    await press(game, 'solution');
    await press(game, 'showSolution');
    await statusBecomes(game, /where you could still win\. Next is jump 4 of 31/);
  });

  it('a typed answer gives its verdict, and counts as a viewed solution', async () => {
    const game = await mount('puzzle="cross"');
    await press(game, 'solution');
    expect(statusInSight(game), 'no rules for a newcomer').to.equal('End on the ring.');
    await typeInto(find(game, 'textarea'), 'd1-d3');
    await press(game, 'checkSolution');
    expect(status(game)).to.equal('Jump 1: There is no peg on d1.');
    expect(game.game.aided).to.equal(false);
    expect(holeLabel(game, 'd1')).to.contain('bad jump');
    for (const [text, verdict] of [
      ['d3-b3, d5 to d3', 'Legal, but not a solution: 4 pegs left.'],
      ['d3-b3 d3-d1', 'Jump 2: There is no peg on d3.'],
      ['1. D3-F3 2. d5-d3 3. c3-e3 4. f3-d3 5. d2-d4', 'These jumps solve the puzzle.'],
    ]) {
      await typeInto(find(game, 'textarea'), text);
      await press(game, 'checkSolution');
      expect(status(game)).to.contain(verdict);
    }
    expect(pegs(game)).to.equal(1);
    expect(game.game).to.include({ solutionViewed: true, won: false, pegsLeft: 6 });
  });

  it('a wrong answer lists its bad jump, and marks it on the board', async () => {
    const game = await mount('puzzle="cross"');
    await press(game, 'solution');
    await typeInto(find(game, 'textarea'), 'd3-b3 d5-d2 e3-c3');
    await press(game, 'checkSolution');
    const marked = () =>
      findAll(game, '[aria-label*="bad jump"]').map(({ dataset }) => dataset.hole);
    expect(marked()).to.deep.equal(['d2', 'd5']);
    await press(game, 'closePanel');
    expect(findAll(game, '.steps li').map(textOf)).to.deep.equal(['d3 → b3', 'd5 → d2']);
    expect(textOf(find(game, '.steps .wrong[aria-current]'))).to.equal('d5 → d2');
    await press(game, 'previous');
    expect(marked()).to.deep.equal([]);
  });

  it('an answer that misses the ring says so, until its text is edited', async () => {
    const game = await mount('puzzle="square:oxxo:a1"');
    await press(game, 'solution');
    for (const [text, verdict] of [
      ['b1-d1', 'the last peg ends on d1, not on the ring at a1'],
      ['a1-c1', 'There is no peg on a1'],
    ]) {
      await typeInto(find(game, 'textarea'), text);
      await press(game, 'checkSolution');
      expect(status(game)).to.contain(verdict);
      await typeInto(find(game, 'textarea'), 'c');
      expect(status(game)).not.to.contain(verdict);
      expect([pegs(game), find(game, 'textarea').value]).to.deep.equal([2, 'c']);
    }
  });

  it('the player’s own jumps can be copied, also with no clipboard', async () => {
    const game = await mount('board="triangle"');
    await playOut(game, '4-1 6-4');
    await press(game, 'solution');
    let copied;
    navigator.clipboard.writeText = async (text) => (copied = text);
    await press(game, 'copyJumps');
    expect(copied).to.equal('1. 4 → 1\n2. 6 → 4');
    navigator.clipboard.writeText = () => Promise.reject(new Error('blocked'));
    await press(game, 'copyJumps');
    await statusBecomes(game, /ready to copy/);
    expect(find(game, 'textarea').value).to.equal(copied);
    delete navigator.clipboard.writeText;
  });
});
