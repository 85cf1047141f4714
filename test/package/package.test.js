import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { readElements } from '../../scripts/build/manifest.js';
import { ensureChromium } from '../../scripts/ensure-chromium.js';
import { launchBrowser } from '../support/browser.js';
import { clickHoles, gameIn } from '../support/demo-site.js';
import { SEARCHED_PUZZLE } from '../support/host-fixtures.js';
import { commitCopy, installInto, pack, run } from './install.js';

const PAGE = `<!doctype html><html lang="de"><meta charset="utf-8">
  <script type="module" src="/page.js"></script>
  <peg-solitaire puzzle="${SEARCHED_PUZZLE}"></peg-solitaire>`;

const ALL_TAGS = readElements().map(({ tag }) => tag);
const TAGS_BY_ENTRY = {
  'peg-solitaire-element': ALL_TAGS,
  'peg-solitaire-element/game': ['peg-solitaire'],
  'peg-solitaire-element/course': ['peg-solitaire', 'peg-solitaire-course'],
  'peg-solitaire-element/practice': ['peg-solitaire', 'peg-solitaire-practice'],
  'peg-solitaire-element/daily': ['peg-solitaire', 'peg-solitaire-daily'],
  'peg-solitaire-element/teaser': ['peg-solitaire-teaser'],
  'peg-solitaire-element/sheet': ['peg-solitaire', 'peg-solitaire-sheet'],
  'peg-solitaire-element/dist/peg-solitaire.min.js': ALL_TAGS,
  'peg-solitaire-element/dist/peg-solitaire-game.min.js': ['peg-solitaire'],
};

const tool = (name) => resolve('node_modules/.bin', name);

async function serveBundled(project) {
  const bundle = await rollup({ input: join(project, 'page.js'), plugins: [nodeResolve()] });
  const { output } = await bundle.generate({ format: 'es' });
  const server = createServer(({ url }, response) => {
    const chunk = output.find(({ fileName }) => url === `/${fileName}`);
    const [type, body] = chunk ? ['javascript', chunk.code] : ['html', PAGE];
    response.writeHead(200, { 'content-type': `text/${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Runs in the page. A broken worker would go unnoticed: the main thread takes over from it. */
function countWorkerResults() {
  window.workerResults = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => data.result && window.workerResults++);
    }
  };
}

describe('the package', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'peg-package-'));
  const projects = { 'a tarball': join(scratch, 'tarball'), 'a git URL': join(scratch, 'git') };
  let tarball, browser;

  before(async () => {
    await ensureChromium();
    const copy = join(scratch, 'repository');
    installInto(projects['a git URL'], commitCopy(copy));
    tarball = pack(copy);
    installInto(projects['a tarball'], tarball);
    browser = await launchBrowser();
  });

  after(async () => {
    await browser?.close();
    rmSync(scratch, { recursive: true, force: true });
  });

  it('passes publint', () => {
    run('.', tool('publint'), '--strict', tarball);
  });

  it('passes attw as an ESM-only package', () => {
    const behindPatterns = [
      'game',
      'sheet',
      'daily',
      'course',
      'practice',
      'teaser',
      'locales/de',
      'dist/locales/de.js',
    ];
    const options = ['--profile', 'esm-only', '--include-entrypoints', ...behindPatterns];
    run('.', tool('attw'), tarball, ...options);
  });

  it('holds the same files either way, with no plugin zip and nothing from an earlier build', () => {
    const [packed, cloned] = Object.values(projects).map((project) =>
      readdirSync(join(project, 'node_modules/peg-solitaire-element'), { recursive: true }).sort(),
    );
    assert.deepEqual(cloned, packed);
    assert.ok(packed.includes(join('dist', 'peg-solitaire.min.js')));
    assert.deepEqual(
      packed.filter((file) => /\.zip$|stale/.test(file)),
      [],
    );
  });

  for (const [module, resolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    it(`types the tags and events for strict TypeScript with ${resolution} resolution`, () => {
      const options = `--strict --skipDefaultLibCheck --noEmit --target es2022 --module ${module} --moduleResolution ${resolution}`;
      // One at a time, because the tags that one file brings in are global.
      for (const file of ['types.ts', 'game-types.ts', 'sheet-types.ts']) {
        run(projects['a tarball'], tool('tsc'), ...options.split(' '), file);
      }
    });
  }

  for (const [entry, tags] of Object.entries(TAGS_BY_ENTRY)) {
    it(`registers ${tags.join(' and ')} when ${entry} is bundled`, async () => {
      const input = join(projects['a tarball'], 'entry.js');
      writeFileSync(input, `import '${entry}';`);
      const bundle = await rollup({ input, plugins: [nodeResolve()] });
      const { output } = await bundle.generate({ format: 'iife', inlineDynamicImports: true });
      const page = await browser.newPage();
      await page.addScriptTag({ content: output[0].code });
      const defined = await page.evaluate(
        (all) => all.filter((tag) => customElements.get(tag)),
        ALL_TAGS,
      );
      assert.deepEqual(defined, tags);
    });
  }

  for (const [source, project] of Object.entries(projects)) {
    describe(`installed from ${source}`, () => {
      it('can be imported in Node, as a server-rendered page does', () => {
        run(project, process.execPath, 'page.js');
      });

      it('runs the engine in Node', () => {
        const printed = run(project, process.execPath, 'server.js');
        assert.deepEqual(JSON.parse(printed), { solved: true, pegsLeft: 1, moves: 7 });
      });

      it('is won in German through a bundler, with hints from its worker', async (test) => {
        const server = await serveBundled(project);
        test.after(() => server.close().closeAllConnections());
        const page = await browser.newPage();
        await page.evaluateOnNewDocument(countWorkerResults);
        await page.goto(`http://127.0.0.1:${server.address().port}/`);
        const { pegsLeft } = await gameIn(page);
        assert.match(
          await page.$eval('peg-solitaire >>> [part="toolbar"]', (bar) => bar.textContent),
          /Tipp/,
        );

        for (let left = pegsLeft; left > 1; left--) {
          const hint = await page.$eval('peg-solitaire', (element) => element.requestHint());
          assert.equal(hint.verdict, 'winnable');
          // The hint has picked the peg up already.
          await clickHoles(page, hint.jump.to);
        }
        assert.equal((await gameIn(page)).status, 'won');
        assert.ok(await page.evaluate(() => window.workerResults > 0));
      });
    });
  }
});
