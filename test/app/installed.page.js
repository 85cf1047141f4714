import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { solve } from '../../dist/engine.js';
import { until } from '../support/until.js';
import { IN_CHROMIUM, gameOn, hostApp, jump, untilKept, untilShown } from './app-site.js';

/** In a page: the browser says that it runs as an installed app. */
function installed() {
  const { matchMedia } = window;
  window.matchMedia = (query) => matchMedia(query === '(display-mode: standalone)' ? 'all' : query);
}

function countRequestsToPersist() {
  window.requests = 0;
  navigator.storage.persist = async () => !!++window.requests;
}

const requestsOf = (page) => page.evaluate(() => window.requests);

async function hasOffer(page) {
  await gameOn(page);
  // The page takes its lock just before it makes the offer.
  const holdsLock = async () => (await navigator.locks.query()).held.length;
  await until(() => page.evaluate(holdsLock));
  return !!(await page.$('.bring'));
}

test(
  'Chromium reads the manifest from each page, and the icons are as large as it says',
  IN_CHROMIUM,
  async (t) => {
    const site = await hostApp(t);
    const page = await site.open('');
    const session = await page.createCDPSession();
    for (const address of ['?board=triangle', 'practice.html', 'learn.html']) {
      await page.goto(site.home + address);
      const { errors, manifest } = await session.send('Page.getAppManifest');
      assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], site.home, site.home]);
    }
    for (const { src, sizes } of JSON.parse(readFileSync('site/app.webmanifest')).icons) {
      const { width, height } = PNG.sync.read(readFileSync(`site/${src}`));
      assert.equal(`${width}x${height}`, sizes);
    }
  },
);

test('only the installed app asks to keep its storage, once there is a streak', async (t) => {
  const site = await hostApp(t);
  const app = await site.open('', installed, countRequestsToPersist);
  assert.deepEqual([await hasOffer(app), await requestsOf(app)], [true, 0]);
  await jump(app, solve((await gameOn(app)).position).solution);
  await until(() => requestsOf(app));
  await app.reload();
  assert.deepEqual([await hasOffer(app), await requestsOf(app)], [false, 1]);
  await app.close();

  const tab = await site.open('', countRequestsToPersist);
  assert.deepEqual([await hasOffer(tab), await requestsOf(tab)], [false, 0]);
});

test('the installed app offers to bring progress over, until it has come or is not wanted', async (t) => {
  const site = await hostApp(t);
  const tab = await site.open('');
  await untilKept(tab);
  assert.equal(await hasOffer(tab), false);
  await tab.close();

  const app = await site.open('practice.html', installed);
  await app.locator('.bring [aria-label=Dismiss]').click();
  assert.equal(await hasOffer(app), false);
  await app.reload();
  assert.equal(await hasOffer(app), false);

  await app.evaluate(() => localStorage.clear());
  await app.goto(site.home);
  await app.locator('.bring button').click();
  assert.equal(await hasOffer(app), false);
  await app.reload();
  await app.waitForSelector('.bring');
  // With a game to send, the menu would open on the other direction.
  await jump(app, solve((await gameOn(app)).position).solution.slice(0, 1));
  await app.locator('.bring button').click();
  await untilShown(app, '[data-action=receiveProgress][aria-pressed=true]');
  await app.reload();
  assert.equal(await hasOffer(app), false);
});
