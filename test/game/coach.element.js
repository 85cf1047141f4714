import { expect } from '@open-wc/testing';
import { legalJumps, play, solve } from '../../dist/engine.js';
import { ENDLESS_PUZZLE, LOST_AT_FOUR } from '../support/host-fixtures.js';
import {
  actions,
  click,
  clickHoles,
  find,
  findAll,
  focused,
  holeLabel,
  listen,
  mount,
  playOut,
  press,
  status,
  statusBecomes,
  toggleLiveHints,
  types,
  until,
} from '../support/elements.js';

describe('hints', () => {
  it('always win when followed, also off the known solution', async () => {
    const game = await mount('goal="center"');
    await playOut(game, 'b4-d4 c2-c4');
    while (game.game.status === 'playing') {
      await press(game, 'hint');
      await until(() => find(game, '[aria-label*=hint]'));
      await click(find(game, '[aria-label*=hint]'));
    }
    expect(game.game).to.include({ won: true, hints: 29 });
  });

  it('can be followed by pressing the peg and then the hole', async () => {
    const game = await mount();
    const { jump } = await game.requestHint();
    await clickHoles(game, jump.from, jump.to);
    expect(game.game.jumps).to.deep.equal([jump]);

    const { from } = (await game.requestHint()).jump;
    await clickHoles(game, from, from);
    expect(findAll(game, '[aria-pressed=true]').length).to.equal(0);
  });

  it('name the jump that lost, and go back to before it', async () => {
    const game = await mount('goal="center"');
    await playOut(game, `${LOST_AT_FOUR} c2-c4`);
    expect(await game.requestHint()).to.deep.equal({ verdict: 'lost' });
    expect(status(game)).to.contain(
      'This game can no longer be won. It was lost at jump 4, from d3 to d5.',
    );
    await press(game, 'rewind');
    await statusBecomes(game, /Took back 2 jumps/);
    expect(game.game).to.include({ pegsLeft: 29, undos: 2 });
    expect([await game.rewind(), game.redo(), game.redo(), await game.rewind()]).to.deep.equal([
      0,
      true,
      true,
      2,
    ]);
  });

  it('judge every jump and destination when live', async () => {
    const game = await mount('board="triangle" difficulty="hard" seed="live"');
    await toggleLiveHints(game);
    await statusBecomes(game, /You can still win/);
    const { position } = game.game;
    const verdicts = legalJumps(position).map((jump) => [
      jump,
      solve(play(position, [jump])).verdict,
    ]);
    expect(new Set(verdicts.map(([, verdict]) => verdict)).size).to.equal(2);
    for (const [{ from, to }, verdict] of verdicts) {
      await clickHoles(game, from);
      await until(() => /winning|losing/.test(holeLabel(game, to)));
      expect(holeLabel(game, to)).to.contain(verdict === 'lost' ? 'losing' : 'winning');
      expect(status(game)).not.to.contain('can still win');
      await clickHoles(game, from);
    }
    const [{ from, to }] = verdicts.find(([, verdict]) => verdict === 'lost');
    await clickHoles(game, from, to);
    await statusBecomes(game, /no longer be won\. It was lost at jump 1,/);
    expect(game.game.hints).to.be.above(0);
    await press(game, 'rewind');
    await statusBecomes(game, /^Took back 1 jump\. You can win from here\. The ✕/);
  });

  it('are gone when off', async () => {
    const game = await mount('hints="off" puzzle="square:xxxxo"');
    expect(actions(game)).to.include('undo').and.not.include('hint');
    expect([await game.requestHint(), await game.rewind()]).to.deep.equal([
      { verdict: 'unknown' },
      0,
    ]);
    expect(status(game)).not.to.contain('no solution');
    await press(game, 'menu');
    expect(findAll(game, '[name=liveHints], [data-action=showSolution]').length).to.equal(0);
  });

  it('can be stopped, then offer an unproven jump and longer thought', async () => {
    const game = await mount(`puzzle="${ENDLESS_PUZZLE}"`);
    const answer = game.requestHint();
    await statusBecomes(game, /Thinking/);
    await press(game, 'stop');
    expect((await answer).verdict).to.equal('unknown');
    expect(status(game)).to.match(/Only a guess.*it may not win/);
    expect(findAll(game, '[aria-label*=guess]').length).to.equal(1);
    await press(game, 'thinkLonger');
    expect([status(game), focused(game)]).to.deep.equal(['Thinking…', 'stop']);
  });

  it('think longer only than a search that ran to its end', async () => {
    const game = await mount(`puzzle="${ENDLESS_PUZZLE}"`);
    await playOut(game, 'e3-e1');
    // The worker's stand-in lets a search run out at once, or never answer.
    const { postMessage } = Worker.prototype;
    const efforts = [];
    let runsOut = false;
    Worker.prototype.postMessage = function ({ id, args }) {
      if (!args) return postMessage.call(this, { id });
      efforts.push(args[1]);
      if (runsOut) this.onmessage({ data: { id, result: { verdict: 'unknown' } } });
    };
    const pressEach = async (...labels) => {
      for (const label of labels) {
        await until(() => actions(game).includes(label), `no ${label}`);
        await press(game, label);
      }
    };
    try {
      await pressEach('hint', 'stop', 'thinkLonger', 'stop');
      runsOut = true;
      await pressEach('thinkLonger', 'thinkLonger', 'undo', 'redo', 'hint', 'thinkLonger');
    } finally {
      Worker.prototype.postMessage = postMessage;
    }
    expect(efforts).to.deep.equal([1, 1, 1, 4, 16]);
  });

  it('do not wait for another widget’s long search', async () => {
    const game = await mount('goal="center"');
    await playOut(game, 'b4-d4 c2-c4 e3-c3');
    const busy = await mount(`puzzle="${ENDLESS_PUZZLE}"`);
    await playOut(busy, 'e3-e1');
    const slowAnswer = busy.requestHint();
    await statusBecomes(busy, /Thinking/);
    const firstAnswer = await Promise.race([slowAnswer, game.requestHint()]);
    expect(firstAnswer.verdict).to.equal('winnable');
  });

  it('drop the answer for an older position', async () => {
    const game = await mount('goal="center"');
    await playOut(game, LOST_AT_FOUR);
    const answer = game.requestHint();
    game.undo();
    expect(await answer).to.deep.equal({ verdict: 'unknown' });
    expect((await game.requestHint()).verdict).to.equal('winnable');
    const known = game.requestHint();
    game.undo();
    expect(await known).to.deep.equal({ verdict: 'unknown' });
    expect(findAll(game, '[aria-pressed=true]').length).to.equal(0);
  });
});

describe('a page’s own puzzle', () => {
  it('says when it is solved, stuck or impossible from the start', async () => {
    const game = await mount();
    const events = listen(game);
    for (const [puzzle, state, text] of [
      ['square:oxo', 'won', /already solved.*x is a peg/],
      ['square:xox', 'stuck', /No jump is possible/],
      ['european:xxx/xxxxx/xxxxxxx/xxxoxxx/xxxxxxx/xxxxx/xxx', 'playing', /has no solution/],
    ]) {
      game.puzzle = puzzle;
      await game.ready;
      await statusBecomes(game, text);
      expect(game.game.status).to.equal(state);
    }
    expect(types(events)).to.equal('change change change');
  });
});
