import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { walkthroughOfAnswer } from '../../.build/src/game/coach/typed-answer.js';
import { Browser } from '../support/sessions.js';

const KINDS_OF_HELP = {
  'a hint': (tab) => tab.do('ask', 'hint'),
  'the way back': (tab) => tab.do('rewind'),
  'the solution': (tab) => tab.do('ask', 'solution'),
  'a typed answer': (tab) =>
    tab.do('showAnswer', walkthroughOfAnswer(tab.view.state.run.start, 'd3-b3', 'typedAnswer')),
  'live hints': async (tab) => {
    tab.session.chooseLiveHints(true);
    tab.session.chooseLiveHints(false);
  },
  'the solution after Finish run': async (tab) => {
    await tab.do('finish');
    await tab.do('ask', 'solution');
  },
};

const WAYS_TO_START_AGAIN = {
  'Start again': (tab) => tab.do('restart').then(() => tab),
  'New game': (tab) => tab.newGame().then(() => tab),
  'Clear records and a reload': (tab, browser) => {
    tab.session.askToClearRecords();
    tab.session.confirm();
    return browser.open({ puzzle: 'cross', storage: 'records' });
  },
  'a reload': (_, browser) => browser.open({ puzzle: 'cross', storage: 'records' }),
};

describe('help stays with a puzzle until it is won', () => {
  for (const [help, getHelp] of Object.entries(KINDS_OF_HELP)) {
    for (const [way, startAgain] of Object.entries(WAYS_TO_START_AGAIN)) {
      it(`${help}, then ${way}`, async () => {
        const browser = new Browser();
        const helped = await browser.open({ puzzle: 'cross', storage: 'records' });
        assert.equal(helped.game.aided, false);
        await getHelp(helped);
        const tab = await startAgain(helped, browser);
        await tab.playOn();
        assert.deepEqual([tab.game.aided, tab.records[0].aided], [true, true]);

        const later = await startAgain(tab, browser);
        await later.playOn();
        assert.deepEqual([later.game.aided, later.records[0].aided], [false, false]);
      });
    }
  }

  it('also when it was given in another tab, during the run', async () => {
    const browser = new Browser();
    const settings = { puzzle: 'cross', storage: 'records' };
    const [player, helper] = [await browser.open(settings), await browser.open(settings)];
    await helper.do('ask', 'solution');
    await player.playOn();
    assert.equal(player.records[0].aided, true);
  });

  it('with storage="none", and then stores nothing', async () => {
    const browser = new Browser();
    const tab = await browser.open({ puzzle: 'cross', storage: 'none' });
    await tab.do('ask', 'hint');
    await tab.newGame();
    assert.deepEqual([tab.game.aided, tab.game.hints, browser.store.keys()], [true, 0, []]);
  });

  it('but not with another puzzle', async () => {
    const tab = await new Browser().open({ startSize: 'many' });
    await tab.do('ask', 'hint');
    await tab.newGame();
    assert.equal(tab.game.aided, false);
  });
});
