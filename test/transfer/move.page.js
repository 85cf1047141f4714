import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { inflateSync } from 'node:zlib';
import { base32nopad } from '@scure/base';
import axe from 'axe-core';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { mergeProgress } from '../../dist/engine.js';
import { game as gameTag } from '../support/host-fixtures.js';
import { BUNDLE, useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { madeUpProgress } from '../support/made-up-progress.js';
import { until } from '../support/until.js';

const PHONE = { width: 375, height: 667, deviceScaleFactor: 3 };
const LAPTOP = { width: 1366, height: 650 };
const DAILY = '<peg-solitaire-daily seed="gazette"></peg-solitaire-daily>';

/** A day counts for nothing until it has come. */
const pastProgress = (dayCount) => madeUpProgress(dayCount, { lastDay: '2024-11-30' });

describe('Move my progress', () => {
  const hosts = useHostPages();
  const folder = mkdtempSync(join(tmpdir(), 'peg-solitaire-'));
  after(() => rmSync(folder, { recursive: true }));

  /** A device that has never seen the site. */
  async function newDevice(
    test,
    address,
    { viewport = PHONE, selector = 'body > :first-child' } = {},
  ) {
    const context = await hosts.browser.createBrowserContext();
    test.after(() => context.close());
    const page = await context.newPage();
    await page.setViewport(viewport);
    await page.goto(address);
    const element = await Widget.find(page.mainFrame(), selector);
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
    await game.press('moveProgress');
  }

  async function copiedLink(device) {
    await device.page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => (window.copied = text);
    });
    await openPanel(device);
    await device.game.press('copyLink');
    return until(() => device.page.evaluate(() => window.copied));
  }

  const squareSize = ({ game }) =>
    game.run(({ shadowRoot }) => shadowRoot.querySelector('.qr').getScreenCTM().a);

  /** jsQR miscounts a dense code unless each square has whole pixels, so it is given a few less. */
  async function scan(device) {
    const { page } = device;
    const screen = page.viewport();
    const square = await squareSize(device);
    const pixels = Math.floor(square * (screen.deviceScaleFactor ?? 1));
    await page.setViewport({ ...screen, deviceScaleFactor: pixels / square });
    const picture = await page.screenshot({ captureBeyondViewport: false });
    const { data, width, height } = PNG.sync.read(Buffer.from(picture));
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  }

  async function jumpOnce({ game }) {
    await game.jumpByClicks((await game.solution())[0]);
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
    await old.element.run((daily, data) => daily.mergeProgress(data), pastProgress(365));
    await openPanel(old);
    await old.says(/365 days, 47 levels/);
    const link = await scan(old);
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

  it('shows a year’s code that can be read on a small laptop', async (test) => {
    const device = await newDevice(test, hosts.publish({ body: DAILY }), { viewport: LAPTOP });
    await device.element.run((daily, data) => daily.mergeProgress(data), madeUpProgress(365));
    await jumpOnce(device);
    const link = await copiedLink(device);
    assert.equal(await scan(device), link);
    assert.equal(await squareSize(device), 4);
  });

  for (const viewport of [
    { width: 300, height: 540, deviceScaleFactor: 3 },
    { width: 640, height: 310, deviceScaleFactor: 3 },
  ]) {
    const { width, height } = viewport;
    it(`fits its code and its buttons in ${width}×${height}, in German`, async (test) => {
      const address = hosts.publish({
        root: 'lang="de"',
        scripts: [BUNDLE, '/locales/de.js'],
        head: `<style>body { margin: 0 } body > * { width: ${width}px; height: ${height}px }</style>`,
        body: DAILY,
      });
      const device = await newDevice(test, address, { viewport });
      await device.element.run((daily, data) => daily.mergeProgress(data), pastProgress(30));
      const link = await copiedLink(device);
      const hidden = await device.game.run(({ shadowRoot }) => {
        const { scrollHeight, clientHeight } = shadowRoot.querySelector('[part=panel]');
        return scrollHeight - clientHeight;
      });
      assert.equal(hidden, 0);
      assert.equal(await scan(device), link);
    });
  }

  it('brings this page’s game without its path, and says that another page’s stays', async (test) => {
    const [first, second] = [1, 2].map(() => hosts.publish({ body: gameTag('storage="game"') }));
    const old = await newDevice(test, first);
    await jumpOnce(old);
    await old.page.goto(second);
    old.game = await Widget.find(old.page.mainFrame());
    await jumpOnce(old);
    const link = await copiedLink(old);
    assert.match(await old.game.text('[part=panel]'), /1 game under way is only in the file/);
    assert.doesNotMatch(`${inflateSync(base32nopad.decode(link.split('=')[1]))}`, /page-/);

    const fresh = await newDevice(test, link);
    await fresh.game.press('addProgress');
    await until(async () => (await fresh.game.game()).jumps.length);
    assert.equal((await fresh.game.game()).position, (await old.game.game()).position);
  });

  const FAR_DOWN = '<div style="height:1500px"></div>';
  for (const [where, body] of Object.entries({
    'far down': FAR_DOWN + DAILY,
    'in a closed section': `${FAR_DOWN}<details>${DAILY}</details>`,
    'after a hidden game': `<div hidden>${gameTag()}</div>${FAR_DOWN}${DAILY}`,
  })) {
    it(`opens a route, and shows the offer of a daily that is ${where}`, async (test) => {
      const old = await newDevice(test, `${hosts.publish({ body: DAILY })}#/games/pegs`);
      await jumpOnce(old);
      const [, fragment] = (await copiedLink(old)).split('#');
      const address = hosts.publish({ body: body + FAR_DOWN });
      const selector = 'peg-solitaire-daily';
      const fresh = await newDevice(test, `${address}#${fragment}`, { selector });
      await fresh.says(/Add this progress to this device: 1 game under way/);
      const { top, bottom } = await fresh.game.box('[data-action=addProgress]');
      assert.ok(top >= 0 && bottom <= PHONE.height, `from ${top} to ${bottom}`);
      await fresh.game.press('addProgress');
      await until(async () => (await fresh.game.game()).jumps.length);
      assert.equal(await fresh.page.evaluate(() => location.href), `${address}#/games/pegs`);
    });
  }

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
    await old.says(/too much for a QR code.*too long for some chats/s);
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
      [whole.replace('"version":1', '"version":99'), /newer version/],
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
    await chooseFile(device, 'progress.json', JSON.stringify(pastProgress(3)));
    await device.says(/3 days.*nothing would be kept/s);
    assert.equal(await device.game.text('[data-action=addProgress]'), '');
    await device.element.run((daily) => (daily.storage = 'game'));
    await device.game.press('addProgress');
    assert.equal(await device.element.run(({ history }) => history.played), 3);
  });
});
