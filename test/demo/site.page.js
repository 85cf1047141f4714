import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import axe from 'axe-core';
import { CAN_SET_DEVICE_SCHEME, hostDemo, setDeviceScheme, unfold } from '../support/demo-site.js';

const ANY_WIDGET = ['', '-sheet', '-daily', '-course', '-practice']
  .map((kind) => `peg-solitaire${kind}`)
  .join();

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

/** In the second theme, only the rules about colour can give another result. */
async function violationsIn(scheme) {
  if (CAN_SET_DEVICE_SCHEME) await setDeviceScheme(page, scheme);
  const only = scheme === 'dark' && { runOnly: ['color-contrast', 'link-in-text-block'] };
  return page.evaluate(
    async (options) => {
      const { violations } = await window.axe.run(options);
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
    },
    { preload: false, resultTypes: ['violations'], ...only },
  );
}

const liveLinks = new Set();

async function checkPage() {
  const widget = await page.waitForSelector(ANY_WIDGET);
  await widget.evaluate((element) => element.ready);
  assert.equal(await page.$eval('html', (root) => root.scrollWidth - root.clientWidth), 0);
  if (CAN_SET_DEVICE_SCHEME) assert.deepEqual(await violationsIn('dark'), []);
  assert.deepEqual(await violationsIn('light'), []);

  const links = await page.$$eval('[href], [src]', (all) =>
    all.map((one) => new URL(one.href ?? one.src, document.baseURI).href),
  );
  for (const url of links.filter((url) => !liveLinks.has(url))) {
    assert.ok(url.startsWith(demo.home), url);
    assert.equal((await fetch(url, { method: 'HEAD' })).status, 200, url);
    liveLinks.add(url);
  }
}

for (const address of [
  './',
  'practice.html',
  'learn.html',
  'sheets.html',
  'embed.html',
  'build.html',
]) {
  test(`${address} fits a phone, passes axe in both themes and has no dead link`, async (t) => {
    await page.setViewport({ width: 320, height: 640 });
    await demo.visit(address);
    await page.evaluate(axe.source);
    await unfold(page);
    await checkPage();
    for (const kind of address === 'build.html' ? ['puzzle', 'draw', 'course', 'sheet'] : []) {
      await t.test(`with the kind ${kind}`, async () => {
        await page.click(`[value="${kind}"]`);
        await checkPage();
      });
    }
  });
}
