import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';
import { makeApp } from '../../scripts/build/app.js';
import { borrowBrowser } from '../support/browser-pool.js';
import { browserName } from '../support/browser.js';
import { PATIENCE_MS, until } from '../support/until.js';

/** For a test that needs Chromium's own protocol. */
export const IN_CHROMIUM = { skip: browserName !== 'chromium' };

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Hosts a copy of the site for one test. It can be stopped, and replaced by another release. */
export async function hostApp(test, { path = '/peg/', caching = 'no-store' } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'peg-solitaire-'));
  cpSync('site', folder, { recursive: true, filter: (file) => !file.endsWith('.map') });
  const server = createServer(async ({ url }, response) => {
    const file = new URL(url, 'http://localhost').pathname.slice(path.length) || 'index.html';
    const body = await readFile(join(folder, file)).catch(() => undefined);
    if (!body) return response.writeHead(404).end();
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'cache-control': caching }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const home = `http://127.0.0.1:${server.address().port}${path}`;
  const borrowed = await borrowBrowser();
  const stop = () => server.close().closeAllConnections();
  test.after(async () => {
    await borrowed.close();
    stop();
    rmSync(folder, { recursive: true });
  });

  /** Leaves the pages as `npm run watch` does. */
  const copyPages = () =>
    cpSync('demo', folder, { recursive: true, filter: (file) => basename(file) !== 'scripts' });

  return {
    home,
    folder,
    stop,
    copyPages,
    /** Its main script and its German tell `window` their number. */
    release(number) {
      copyPages();
      appendFileSync(`${folder}/peg-solitaire.min.js`, `\n;window.script = ${number};`);
      appendFileSync(`${folder}/locales/de.js`, `\n;window.german = ${number};`);
      makeApp(folder);
    },
    /** Opens a tab, in which each of `preparations` runs before every page. */
    async open(address, ...preparations) {
      const page = await borrowed.context.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      await page.setViewport({ width: 1280, height: 900 });
      for (const prepare of preparations) await page.evaluateOnNewDocument(prepare);
      await page.goto(home + address);
      return page;
    },
  };
}

export function untilKept(page) {
  return until(() =>
    page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'),
  );
}

export async function gameOn(page) {
  const game = await until(() => page.$('>>> peg-solitaire'));
  return until(() => game.evaluate(({ game }) => game.puzzle && game));
}

export async function click(page, action) {
  const selector = `>>> [data-action="${action}"]`;
  await until(() => page.$(selector), selector);
  await page.$eval(selector, (button) => button.click());
}

export function jump(page, jumps) {
  const play = (game, jumps) => jumps.forEach(({ from, to }) => game.jump(from, to));
  return page.$eval('>>> peg-solitaire', play, jumps);
}

export function untilShown(page, selector) {
  return until(() => page.$(`>>> ${selector}`), selector);
}
