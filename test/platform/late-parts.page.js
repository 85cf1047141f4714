import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

/** A source file that only that part needs. */
const MARKERS = {
  solver: 'engine/solver/depth-first.ts',
  diagrams: 'core/reading/diagram.ts',
  answers: 'engine/check/grammar.ts',
  menu: 'features/menu/',
  editor: 'features/editor/',
  printing: 'features/print/',
  transfer: 'fflate',
  daily: 'features/daily/view/',
  course: 'features/course/view/',
  sheet: 'features/sheet/',
};

describe('with every part loaded late', () => {
  const hosts = useHostPages();
  let built;

  before(async () => {
    built = await build({
      entryPoints: ['test/platform/late-entry.js'],
      bundle: true,
      splitting: true,
      format: 'esm',
      outdir: 'late',
      write: false,
      metafile: true,
      ignoreAnnotations: true,
      // A worker that fails at once leaves the jobs to the main thread.
      define: { WORKER_SOURCE: '"throw 0"' },
    });
  });

  async function open(markup, tag = 'peg-solitaire') {
    for (const { path, text } of built.outputFiles) {
      hosts.site.serve(`/${basename(path)}`, text, { 'Content-Type': 'text/javascript' });
    }
    const body = `${markup}<script type="module" src="/late-entry.js"></script>`;
    const page = await hosts.visit({ body, scripts: [] });
    await page.evaluate((name) => customElements.whenDefined(name).then(() => {}), tag);
    return Widget.find(page.mainFrame(), tag);
  }

  async function partsLoaded(widget) {
    const fetched = await widget.run(() =>
      performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1)),
    );
    const sources = fetched.flatMap((name) =>
      Object.keys(built.metafile.outputs[`late/${name}`]?.inputs ?? {}),
    );
    return Object.keys(MARKERS).filter((part) =>
      sources.some((one) => one.includes(MARKERS[part])),
    );
  }

  it('a game is played with none, and fetches each as it is needed', async () => {
    const game = await open('<peg-solitaire></peg-solitaire>');
    await game.jumpByClicks({ from: 'd2', to: 'd4' });
    await game.jumpByClicks({ from: 'b3', to: 'd3' });
    assert.deepEqual(await partsLoaded(game), []);

    await game.press('setup');
    assert.match(await game.text('[part=panel]'), /Start game/);
    assert.deepEqual(await partsLoaded(game), ['diagrams', 'answers', 'menu']);
    await game.press('editPosition');
    await game.untilStatus(/Press a hole to put a peg in/);
    await game.press('editCancel');
    await game.run((element) => element.print());
    assert.match((await game.probe()).prints[0].text, /Challenge 1.*Solutions/);
    assert.equal((await game.game()).jumps.length, 2);
  });

  it('a typed puzzle and a replay wait for their readers', async () => {
    const game = await open('<peg-solitaire puzzle="1 1 0 1" replay="a1-c1"></peg-solitaire>');
    assert.equal((await game.game()).puzzle, 'square:xxox');
    assert.match(await game.text(), /A game to step through/);
    assert.equal((await game.run((element) => element.requestHint())).verdict, 'winnable');
  });

  for (const [name, own] of [
    ['daily', ['solver', 'daily']],
    ['course', ['solver', 'diagrams', 'course']],
    ['sheet', ['solver', 'diagrams', 'printing', 'sheet']],
  ]) {
    it(`the ${name} comes with no other feature`, async () => {
      const tag = `peg-solitaire-${name}`;
      const element = await open(`<${tag} storage="none"></${tag}>`, tag);
      await until(() => element.frame.$('>>> [data-hole], >>> .start > svg'), 'a board');
      assert.deepEqual(await partsLoaded(element), own);
    });
  }
});
