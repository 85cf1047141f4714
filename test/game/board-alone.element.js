import { expect, fixture, oneEvent } from '@open-wc/testing';
import { actions, clickHoles, find, mount, playOut, status } from '../support/elements.js';

describe('controls="board"', () => {
  it('is the board alone, filling its box, and still says each jump', async () => {
    const game = await mount('controls="board" seed="monday" style="width: 150px"');
    const [box, board] = [game, find(game, '[part=board]')].map((one) =>
      one.getBoundingClientRect(),
    );
    expect([box.width, box.height, board.width]).to.deep.equal([150, 150, 150]);
    const { backgroundColor, borderTopWidth } = getComputedStyle(find(game, '[part=frame]'));
    expect([backgroundColor, borderTopWidth]).to.deep.equal(['rgba(0, 0, 0, 0)', '0px']);
    await playOut(game);
    expect(status(game)).to.contain('1 peg left. You won!');
    expect([actions(game), find(game, '.message'), find(game, '[part=seed]')]).to.deep.equal([
      [],
      null,
      null,
    ]);
  });

  it('runs the manual’s recipe', async () => {
    const manual = await (await fetch('/docs/developers.md')).text();
    const [, markup, script] =
      /```html\n(<peg-solitaire controls="board"[^]*?)<script type="module">([^]*?)<\/script>/.exec(
        manual,
      );
    const page = await fixture(`<div>${markup}</div>`);
    await import(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    const [game, undo, redo, score] = page.querySelectorAll('peg-solitaire, button, output');
    const shown = () => [undo.disabled, redo.disabled, score.value];
    expect(shown()).to.deep.equal([true, true, 'Moves: 0, par: 5']);
    await clickHoles(game, 'd3', 'b3');
    expect(shown()).to.deep.equal([false, true, 'Moves: 1, par: 5']);
    undo.click();
    expect(shown()).to.deep.equal([true, false, 'Moves: 0, par: 5']);
    redo.click();
    expect(game.game.jumps).to.have.length(1);
  });
});

describe('canUndo, canRedo and peg-par', () => {
  it('say that nothing can be undone or redone once the run is over', async () => {
    const game = await mount('puzzle="cross"');
    await playOut(game, 'd3-b3 d5-d3');
    game.undo();
    expect([game.canUndo, game.canRedo]).to.deep.equal([true, true]);
    game.finish();
    expect([game.canUndo, game.canRedo]).to.deep.equal([false, false]);
  });

  it('tell of a par that is proven after the game was ready', async () => {
    const game = await mount('seed="monday" start-size="17"');
    expect(game.game.par).to.equal(null);
    const { detail } = await oneEvent(game, 'peg-par');
    expect(detail).to.deep.equal(game.game);
    expect(detail.par).to.be.within(1, 16);
  });
});
