import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { english } from '../../.build/src/locales/en.js';
import { generate, legalJumps } from '../../dist/engine.js';
import { ENDLESS_PUZZLE, SEARCHED_PUZZLE, STRICT_POLICY, game } from '../support/host-fixtures.js';
import { BUNDLE, chromiumOnly, useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

const SEARCH_PLACES = { 'in the worker': undefined, 'on the main thread': STRICT_POLICY };
const SLOW_SHEET = `<peg-solitaire-sheet seed="host" count="48" start-size="many"
  difficulty="hard"></peg-solitaire-sheet>`;

/** A search on the main thread sets a timer for each slice. */
const timersSetAtRest = (page) =>
  page.evaluate(async () => {
    const { probe } = window;
    await probe.pause(100);
    const before = probe.timers;
    await probe.pause(200);
    return probe.timers - before;
  });

describe('an element on a host page', () => {
  const hosts = useHostPages();

  it('can be made by script, and starts one game from all its properties', async () => {
    const page = await hosts.visit({ body: '' });
    const settings = { board: 'triangle', startSize: 'few', seed: 'host' };
    const attributes = await page.evaluate((settings) => {
      const element = Object.assign(document.createElement('peg-solitaire'), settings);
      document.body.append(element);
      return element.ready.then(() => element.getAttributeNames());
    }, settings);
    const widget = await Widget.find(page.mainFrame());
    assert.deepEqual(attributes, []);
    assert.equal((await widget.game()).puzzle, generate(settings).puzzle);
    assert.deepEqual((await widget.probe()).events, ['peg-change']);
    await widget.win();
  });

  it('keeps properties set before its upgrade, but not over ones set just after', async () => {
    const body = '<peg-solitaire board="diamond"></peg-solitaire>';
    const page = await hosts.visit({ body, scripts: [] });
    const puzzle = await page.evaluate(async (address) => {
      const element = document.querySelector('peg-solitaire');
      Object.assign(element, { board: 'triangle', seed: 'early' });
      // An inline script runs at once, so the next assignment comes before the first update.
      const text = await (await fetch(address)).text();
      document.head.append(Object.assign(document.createElement('script'), { text }));
      element.seed = 'late';
      await element.ready;
      return element.game.puzzle;
    }, BUNDLE);
    assert.equal(puzzle, generate({ board: 'triangle', seed: 'late' }).puzzle);
    assert.deepEqual(await page.evaluate(() => window.probe.events), ['peg-change']);
  });

  it('can start hidden, and be played once shown', async () => {
    const widget = await hosts.widget({ body: game('hidden') });
    await widget.run((element) => (element.hidden = false));
    await widget.win((jump) => widget.drag(jump));
  });

  it('keeps its game and its search when it is moved', async () => {
    const widget = await hosts.widget({ body: `${game('', ENDLESS_PUZZLE)}<aside></aside>` });
    const [jump] = legalJumps(ENDLESS_PUZZLE);
    await widget.jumpByClicks(jump);
    await widget.press('hint');
    await widget.untilStatus(/Thinking/);
    const before = await widget.game();
    await widget.run((element) => document.querySelector('aside').append(element));
    assert.deepEqual(await widget.game(), before);
    assert.deepEqual(before.jumps, [jump]);
    assert.match(await widget.text(), /Thinking/);
    await widget.press('stop');
    await until(async () => (await widget.text()).includes(english.onlyAGuess), 'the guess');
  });

  it('finishes a sheet that was removed half made and put back', async () => {
    const page = await hosts.visit({ body: '' });
    const count = await page.evaluate(async () => {
      const sheet = document.createElement('peg-solitaire-sheet');
      document.body.append(sheet);
      await sheet.updateComplete;
      sheet.remove();
      await window.probe.pause(0);
      document.body.append(sheet);
      await sheet.ready;
      return sheet.challenges.length;
    });
    assert.equal(count, 4);
  });

  for (const [place, policy] of Object.entries(SEARCH_PLACES)) {
    async function assertNothingRuns(page) {
      assert.equal(await timersSetAtRest(page), 0);
      assert.equal(await page.evaluate(() => window.probe.openJobs()), 0);
    }

    async function removeWhileBusy() {
      const page = await hosts.visit({ policy, body: '' });
      await page.evaluate(
        async (markup) => {
          document.body.innerHTML = markup;
          const [widget] = document.body.children;
          window.removed = [...document.body.children].map((element) => new WeakRef(element));
          void widget.requestHint();
          while (!widget.shadowRoot.querySelector('[data-action=stop]'))
            await window.probe.pause(20);
          document.body.replaceChildren();
        },
        game('', ENDLESS_PUZZLE) + SLOW_SHEET,
      );
      return page;
    }

    it(`ends its work ${place} when it is removed`, async () => {
      await assertNothingRuns(await removeWhileBusy());
    });

    it(`starts no search ${place} for settings changed just before it is removed`, async () => {
      const widget = await hosts.widget({ policy });
      await widget.run(async (element, puzzle) => {
        element.puzzle = puzzle;
        element.remove();
        await window.probe.pause(500);
      }, ENDLESS_PUZZLE);
      await assertNothingRuns(widget.page);
      await widget.run((element) => document.body.appendChild(element).ready);
      assert.equal((await widget.game()).puzzle, ENDLESS_PUZZLE);
    });

    it(
      `is collected after removal mid-search ${place}`,
      chromiumOnly('collect garbage'),
      async () => {
        const page = await removeWhileBusy();
        const session = await page.createCDPSession();
        await until(async () => {
          await session.send('HeapProfiler.collectGarbage');
          return page.evaluate(() => window.removed.every((element) => !element.deref()));
        }, 'both elements to be collected');
      },
    );
  }

  it('shares one worker, started on first need and released when idle', async () => {
    const widget = await hosts.widget({ body: '<peg-solitaire></peg-solitaire>'.repeat(3) });
    const workers = async () => (await widget.probe()).workers;
    const askAll = (puzzle) =>
      widget.run((_, puzzle) => {
        const ask = (element) => Object.assign(element, { puzzle }).requestHint();
        return Promise.all([...document.querySelectorAll('peg-solitaire')].map(ask));
      }, puzzle);
    assert.equal((await workers()).started, 0);

    const verdicts = (await askAll(SEARCHED_PUZZLE)).map(({ verdict }) => verdict);
    assert.deepEqual(verdicts, ['winnable', 'winnable', 'winnable']);
    assert.equal((await workers()).started, 1);
    await until(async () => (await workers()).running === 0, 'the worker to be released');

    const sheetSize = await widget.run(async () => {
      const sheet = document.body.appendChild(document.createElement('peg-solitaire-sheet'));
      await sheet.ready;
      return sheet.challenges.length;
    });
    assert.equal(sheetSize, 4);
    assert.equal((await workers()).started, 2);
  });

  it('is coached the same with a worker and without', async () => {
    const coached = [];
    for (const policy of Object.values(SEARCH_PLACES)) {
      const widget = await hosts.widget({
        policy,
        body: '<peg-solitaire goal="d4"></peg-solitaire>',
      });
      const answers = await widget.run(async (element) => {
        const hints = [];
        // These six jumps lose the central game.
        for (const jump of ['d2 d4', 'd5 d3', 'b4 d4', 'e4 c4', 'g4 e4', 'd7 d5']) {
          element.jump(...jump.split(' '));
          hints.push(await element.requestHint());
        }
        return { hints, rewound: await element.rewind() };
      });
      assert.equal((await widget.probe()).workers.messages > 0, !policy);
      coached.push(answers);
    }
    const [withWorker, without] = coached;
    assert.deepEqual(without, withWorker);
    assert.equal(withWorker.hints[0].verdict, 'winnable');
    assert.equal(withWorker.hints.at(-1).verdict, 'lost');
    assert.ok(withWorker.rewound > 0);
  });
});
