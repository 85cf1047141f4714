import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { play, solve } from '../../dist/engine.js';
import {
  SEARCHED_PUZZLE,
  SHEET,
  STRICT_POLICY,
  TRUSTED_TYPES,
  WORKER_POLICY,
  game,
  pageText,
} from '../support/host-fixtures.js';
import { BUNDLE, useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';

const GAME_BUNDLE = '/peg-solitaire-game.min.js';
const SEARCHED_GAME = game('', SEARCHED_PUZZLE);

async function assertProvenHint(widget, { byWorker }) {
  const { verdict, jump } = await widget.run((element) => element.requestHint());
  assert.equal(verdict, 'winnable');
  assert.equal(solve(play(SEARCHED_PUZZLE, [jump])).verdict, 'winnable');
  assert.equal((await widget.probe()).workers.messages > 0, byWorker);
}

/** The ES modules as one script. Their templates and styles are as they were written. */
async function unminifiedScript() {
  const bundle = await rollup({ input: 'dist/index.js', plugins: [nodeResolve()] });
  const { output } = await bundle.generate({
    format: 'iife',
    name: 'elements',
    inlineDynamicImports: true,
  });
  return output[0].code;
}

describe('a host page', () => {
  const hosts = useHostPages();

  it('a course plays in the game of the smaller script, where that came first', async () => {
    const page = await hosts.visit({
      body: '<peg-solitaire-course level="three"></peg-solitaire-course>',
      scripts: ['/peg-solitaire-game.min.js', '/peg-solitaire.min.js'],
    });
    const course = await Widget.find(page.mainFrame(), 'peg-solitaire-course');
    const player = new Widget(
      course.frame,
      await course.handle.evaluateHandle(({ player }) => player),
    );
    await player.win();
    assert.equal(await player.text('[data-action=nextLevel]'), 'Next');
  });

  it('takes the script from another origin without CORS, worker and all', async () => {
    await assertProvenHint(await hosts.widget({ body: SEARCHED_GAME }), { byWorker: true });
  });

  it('may be a file on disk', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'peg-solitaire-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'page.html');
    const scripts = [new URL(`../../dist${BUNDLE}`, import.meta.url)];
    const probe = new URL('../support/host-probe.js', import.meta.url);
    writeFileSync(file, pageText({ body: game() + SEARCHED_GAME, scripts, probe }));
    const frame = (await hosts.open(pathToFileURL(file).href)).mainFrame();
    await (await Widget.find(frame)).win();
    await assertProvenHint(await Widget.find(frame, 'peg-solitaire + *'), { byWorker: true });
  });

  for (const policy of [STRICT_POLICY, `${STRICT_POLICY}; ${TRUSTED_TYPES}`]) {
    it(`plays and gives hints without a worker under ${policy}`, async () => {
      const widget = await hosts.widget({ policy, body: game() + SEARCHED_GAME });
      await widget.win();
      const searched = await Widget.find(widget.frame, 'peg-solitaire + *');
      await assertProvenHint(searched, { byWorker: false });
      const { violations } = await widget.probe();
      assert.deepEqual(
        violations.filter((name) => !/worker-src|trusted-types-for/.test(name)),
        [],
      );
    });
  }

  it(`has a worker and no violation under ${WORKER_POLICY}`, async () => {
    const widget = await hosts.widget({ policy: WORKER_POLICY, body: SEARCHED_GAME + SHEET });
    await assertProvenHint(widget, { byWorker: true });
    await (await Widget.find(widget.frame, 'peg-solitaire-sheet')).run((sheet) => sheet.print());
    const { violations, prints } = await widget.probe();
    // Firefox asks for the page's icon.
    assert.deepEqual(
      violations.filter((name) => name !== 'img-src'),
      [],
    );
    assert.equal(prints.length, 1);
  });

  for (const sandbox of ['allow-scripts', 'allow-scripts allow-same-origin']) {
    it(`may be a frame with sandbox="${sandbox}"`, async () => {
      const inner = hosts.publish({ body: game('storage="game"') });
      const page = await hosts.open(
        hosts.cdn.publish(`<!doctype html><body style="margin:0"><iframe sandbox="${sandbox}"
          src="${inner}" width="700" height="890" style="border:0"></iframe>`),
      );
      const widget = await Widget.find(await (await page.$('iframe')).contentFrame());
      await widget.win();
      await widget.press('records');
      assert.match(await widget.text('[part=panel]'), /Cross\s+Won/);

      await widget.run((element) => {
        Object.assign(element, { puzzle: null, seed: 'host' });
        return element.ready;
      });
      await widget.jumpByClicks((await widget.solution())[0]);
      await widget.press('newGame');
      await widget.press('confirmNo');
      assert.equal((await widget.game()).jumps.length, 1);
      await widget.press('newGame');
      await widget.press('confirmYes');
      await widget.run((element) => element.ready);
      assert.equal((await widget.game()).jumps.length, 0);

      await widget.press('print');
      await widget.untilStatus(/Printing is blocked/);
    });
  }

  it('may be encoded as windows-1252, in English or with a language script', async () => {
    const widget = await hosts.widget({
      body: `${game()}<div lang="de">${game()}</div>`,
      headers: { 'Content-Type': 'text/html; charset=windows-1252' },
      scripts: [BUNDLE, '/locales/de.js'],
    });
    assert.equal(await widget.run(() => document.characterSet), 'windows-1252');
    await widget.press('jumpList');
    assert.match(await widget.text('[part=panel]'), /d3 → /);
    const german = await Widget.find(widget.frame, 'div > peg-solitaire');
    assert.equal(await german.text('[data-action=undo]'), 'Zurück');
  });

  it('may include the script twice, even with Trusted Types', async () => {
    const scripts = [BUNDLE, hosts.cdn.origin + BUNDLE];
    const widget = await hosts.widget({ scripts, policy: TRUSTED_TYPES });
    await widget.win();
    const { events } = await widget.probe();
    assert.equal(events.filter((type) => type === 'peg-win').length, 1);
  });

  it('may take the game alone, which has a worker and defines no sheet', async () => {
    const widget = await hosts.widget({ scripts: [GAME_BUNDLE], body: SEARCHED_GAME });
    await assertProvenHint(widget, { byWorker: true });
    assert.equal(await widget.run(() => !!customElements.get('peg-solitaire-sheet')), false);
  });

  for (const scripts of [
    [GAME_BUNDLE, BUNDLE],
    [BUNDLE, GAME_BUNDLE],
    [GAME_BUNDLE, GAME_BUNDLE, BUNDLE],
  ]) {
    for (const policy of [undefined, TRUSTED_TYPES]) {
      it(`may include ${scripts.join(', then ')}, under ${policy ?? 'no policy'}`, async () => {
        const widget = await hosts.widget({ scripts, policy, body: game() + SHEET });
        await widget.win();
        const { events, violations } = await widget.probe();
        assert.equal(events.filter((type) => type === 'peg-win').length, 1);
        assert.ok(!violations.includes('trusted-types'));

        const sheet = await Widget.find(widget.frame, 'peg-solitaire-sheet');
        const { opened, first } = await sheet.run(async (element) => {
          element.shadowRoot.querySelector('[part~=challenge] button').click();
          await element.updateComplete;
          const player = element.shadowRoot.querySelector('peg-solitaire');
          await player.ready;
          return { opened: player.game.puzzle, first: element.challenges[0].puzzle };
        });
        assert.equal(opened, first);
      });
    }
  }

  it('gets the same picture from the minified script as from the modules', async () => {
    const body = `${game()}<peg-solitaire board="triangle"></peg-solitaire>${SHEET}`;
    const pictureWith = async (script) => {
      const page = await hosts.visit({ body, scripts: [script] });
      await page.$$eval('body > :not(script)', (all) => Promise.all(all.map((one) => one.ready)));
      await page.waitForFunction(() => document.querySelector('peg-solitaire').game.par);
      // The shading of an edge depends on what was painted before, so all is painted anew.
      await page.evaluate(async () => {
        document.body.style.visibility = 'hidden';
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        document.body.style.visibility = '';
      });
      // A screenshot takes its size from the last frame that was drawn.
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
      );
      return page.screenshot({ fullPage: true, encoding: 'base64' });
    };
    const unminified = hosts.cdn.publish(await unminifiedScript(), {
      'Content-Type': 'text/javascript; charset=utf-8',
    });
    assert.ok((await pictureWith(BUNDLE)) === (await pictureWith(unminified)), 'They differ.');
  });

  it('sees no request but for the script, and no cookie', async () => {
    const page = await hosts.open('about:blank');
    const requested = [];
    page.on('request', (request) => requested.push(request.url()));
    const address = hosts.publish({ body: game('storage="game"') + SEARCHED_GAME + SHEET });
    await page.goto(address);
    const widget = await Widget.find(page.mainFrame());
    await widget.win();
    await widget.run((element) => element.print());
    await (await Widget.find(widget.frame, 'peg-solitaire + *')).run((one) => one.requestHint());
    await Widget.find(widget.frame, 'peg-solitaire-sheet');
    assert.deepEqual(
      requested.filter((url) => !/^blob:|favicon\.ico$/.test(url)).sort(),
      [address, `${hosts.site.origin}/probe.js`, hosts.cdn.origin + BUNDLE].sort(),
    );
    assert.deepEqual(await hosts.context.cookies(), []);
  });
});
