import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import axe from 'axe-core';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { mergeProgress } from '../../dist/engine.js';
import { useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { madeUpProgress } from '../support/made-up-progress.js';
import { until } from '../support/until.js';

const PHONE = { width: 375, height: 667, deviceScaleFactor: 3 };
const DAILY = '<peg-solitaire-daily seed="gazette"></peg-solitaire-daily>';

describe('Move my progress', () => {
  const hosts = useHostPages();
  const folder = mkdtempSync(join(tmpdir(), 'peg-solitaire-'));
  after(() => rmSync(folder, { recursive: true }));

  /** A device that has never seen the site. */
  async function newDevice(test, address) {
    const context = await hosts.browser.createBrowserContext();
    test.after(() => context.close());
    const page = await context.newPage();
    await page.setViewport(PHONE);
    await page.goto(address);
    const element = await Widget.find(page.mainFrame(), 'body > :first-child');
    const game = new Widget(
      element.frame,
      await element.handle.evaluateHandle((one) => one.player ?? one),
    );
    const says = (pattern) =>
      until(async () => pattern.test(await game.text('[part=panel]')), pattern);
    const progress = () => element.run((one) => one.progress);
    return { page, element, game, says, progress };
  }

  async function openPanel({ game }) {
    await game.press('menu');
    await game.press('moveProgress');
  }

  async function chooseFile({ game }, name, content) {
    writeFileSync(join(folder, name), content);
    await (await game.handle.$('>>> [type=file]')).uploadFile(join(folder, name));
  }

  async function axeViolations({ page }) {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run('body > :first-child'));
    return violations.map(({ id }) => id);
  }

  it('takes a year and the whole course to another device by a QR code on a phone', async (test) => {
    const address = hosts.publish({ body: DAILY });
    const old = await newDevice(test, address);
    await old.element.run((daily, data) => daily.mergeProgress(data), madeUpProgress(365));
    await openPanel(old);
    await old.says(/365 days, 47 levels/);
    const { data, width, height } = PNG.sync.read(
      Buffer.from(await old.page.screenshot({ captureBeyondViewport: false })),
    );
    const link = jsQR(new Uint8ClampedArray(data), width, height).data;
    assert.equal(link.split('#')[0], address);
    assert.deepEqual(await axeViolations(old), []);

    const fresh = await newDevice(test, link);
    await fresh.says(/Add this progress to this device: 365 days, 47 levels/);
    assert.deepEqual((await fresh.progress()).days, {});
    assert.ok((await fresh.game.box('[data-action=addProgress]')).bottom <= PHONE.height + 1);
    await fresh.game.press('addProgress');
    await fresh.says(/on this device now/);
    assert.equal(await fresh.page.evaluate(() => location.href), address);
    const historyOn = ({ element }) => element.run(({ history }) => history);
    assert.deepEqual(await historyOn(fresh), await historyOn(old));
    assert.equal(Object.keys((await fresh.progress()).levels).length, 47);
  });

  it('offers only the link and the file for ten years, and both bring every day', async (test) => {
    const address = hosts.publish({ body: '<peg-solitaire-course></peg-solitaire-course>' });
    const old = await newDevice(test, address);
    await old.element.run((course, data) => {
      navigator.clipboard.writeText = async (text) => (window.copied = text);
      URL.createObjectURL = (blob) => ((window.saved = blob), '#');
      HTMLAnchorElement.prototype.click = () => {};
      return course.mergeProgress(data);
    }, madeUpProgress(3653));
    await openPanel(old);
    await old.says(/too much for a QR code/);
    await old.game.press('copyLink');
    await old.game.press('saveFile');
    const [link, file] = await old.page.evaluate(async () => [
      window.copied,
      await window.saved.text(),
    ]);
    assert.deepEqual(JSON.parse(file), mergeProgress(madeUpProgress(3653), null));

    const fresh = await newDevice(test, hosts.publish({ body: '<peg-solitaire></peg-solitaire>' }));
    await openPanel(fresh);
    await chooseFile(fresh, 'progress.json', `\ufeff${file}`);
    await fresh.says(/3,653 days, 47 levels/);
    await fresh.game.press('notNow');
    await openPanel(fresh);
    await fresh.game.run(({ shadowRoot }, text) => {
      const field = shadowRoot.querySelector('textarea');
      field.value = text;
      field.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste' }));
    }, link);
    await fresh.game.press('addProgress');
    assert.equal(Object.keys((await fresh.progress()).days).length, 3653);
  });

  it('names what is wrong with a link or a file, and changes nothing', async (test) => {
    const address = hosts.publish({ body: DAILY });
    const device = await newDevice(test, `${address}#peg-progress=PDNKWVRKJUWSV`);
    await device.says(/link is cut off/);
    assert.deepEqual(await axeViolations(device), []);
    const whole = JSON.stringify(madeUpProgress(3));
    for (const [content, message] of [
      ['\x89PNG\r\n', /another kind of file/],
      [whole.slice(0, -9), /file is cut off/],
      ['{"name":"other"}', /not peg solitaire progress/],
      [whole.replace('"version":1', '"version":2'), /newer version/],
      [' '.repeat(5_000_001), /5 MB/],
    ]) {
      await chooseFile(device, 'chosen', content);
      await device.says(message);
    }
    assert.equal(await device.page.evaluate(() => localStorage.length), 0);
  });

  it('says that nothing would be kept, until storage is allowed', async (test) => {
    const device = await newDevice(
      test,
      hosts.publish({ body: DAILY.replace('seed', 'storage="none" seed') }),
    );
    await openPanel(device);
    await chooseFile(device, 'progress.json', JSON.stringify(madeUpProgress(3)));
    await device.says(/3 days.*nothing would be kept/s);
    assert.equal(await device.game.text('[data-action=addProgress]'), '');
    await device.element.run((daily) => (daily.storage = 'game'));
    await device.game.press('addProgress');
    assert.equal(await device.element.run(({ history }) => history.played), 3);
  });
});
