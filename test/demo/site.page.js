import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, test } from 'node:test';
import axe from 'axe-core';
import { generate } from '../../dist/engine.js';
import {
  CAN_SET_DEVICE_SCHEME,
  clickHoles,
  colourOf,
  gameIn,
  hostDemo,
  press,
  setDeviceScheme,
  sharedAddress,
  languageShown,
} from '../support/demo-site.js';

const ANY_WIDGET = 'peg-solitaire, peg-solitaire-sheet, peg-solitaire-daily, peg-solitaire-course';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

describe('the embed page', () => {
  const messageOf = async (type) => {
    const found = await page.waitForFunction(
      (type) => JSON.stringify(window.heard.findLast((message) => message.type === type)),
      { polling: 50 },
      type,
    );
    return JSON.parse(await found.jsonValue());
  };
  const frameSandboxed = (query) =>
    demo.paste(`<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
      <iframe sandbox="allow-scripts" width="500" height="700"
        src="${demo.home}embed.html?${query}"></iframe>`);

  test('plays in a sandbox, and tells its parent the events and its height', async () => {
    await frameSandboxed('puzzle=square:xxo&lang=de');
    await messageOf('peg-change');
    const frame = await (await page.$('iframe')).contentFrame();
    await languageShown(frame, 'de');
    await clickHoles(frame, 'a1', 'c1');
    const { source, detail } = await messageOf('peg-finish');
    assert.deepEqual([source, detail.won], ['peg-solitaire', true]);
    assert.equal((await messageOf('peg-jump')).detail.jump.over, 'b1');

    const height = await frame.$eval('main', (main) => main.getBoundingClientRect().height);
    await page.waitForFunction(
      (height) =>
        window.heard.findLast(({ type }) => type === 'peg-resize').detail.height === height,
      { polling: 50 },
      Math.ceil(height),
    );
  });

  test('shares the puzzle in play on the Play page, in its language and with no jumps', async () => {
    await frameSandboxed('puzzle=square:xxoxo&replay=a1-c1&lang=de');
    await messageOf('peg-change');
    const frame = await (await page.$('iframe')).contentFrame();
    await press(frame, 'backToGame');
    assert.equal(await sharedAddress(frame), `${demo.home}?puzzle=square:xxoxo&lang=de`);
  });

  test('shows the daily, relays its day, and shares its series on the Play page', async () => {
    const series = 'element=daily&board=triangle&seed=gazette&heading=Pegs';
    await frameSandboxed(`${series}&date=2026-12-07&theme=dark`);
    const { puzzle } = (await messageOf('peg-change')).detail;
    const address = await sharedAddress(await (await page.$('iframe')).contentFrame());
    const { date, won } = (await messageOf('peg-day')).detail;
    assert.deepEqual([date, won], ['2026-12-07', true]);
    assert.equal(address, `${demo.home}?${series}`);
    await demo.visit(`${address}&date=2026-12-07`);
    assert.equal((await gameIn(page)).puzzle, puzzle);
  });

  test('shows a course, and relays a won level', async () => {
    await frameSandboxed('element=course&puzzles=square:xxo;cross');
    await messageOf('peg-change');
    await clickHoles(await (await page.$('iframe')).contentFrame(), 'a1', 'c1');
    const { id, won } = (await messageOf('peg-level')).detail;
    assert.deepEqual([id, won], ['square:xxo', true]);
  });

  test('shares a resumed game too', async () => {
    await demo.visit('embed.html?puzzle=square:xxoxo&storage=game');
    await gameIn(page);
    await clickHoles(page, 'a1', 'c1');
    await page.reload();
    assert.equal((await gameIn(page)).jumps.length, 1);
    assert.equal(await sharedAddress(page), `${demo.home}?puzzle=square:xxoxo`);
  });

  test('relays a bad setting, and the making of a sheet', async () => {
    await frameSandboxed('board=round');
    assert.equal((await messageOf('peg-error')).detail.attribute, 'board');
    await frameSandboxed('sheet&count=2');
    assert.deepEqual((await messageOf('peg-sheet')).detail, { count: 2 });
  });

  for (const [tag, query] of [
    ['peg-solitaire', ''],
    ['peg-solitaire-sheet', 'sheet&'],
    ['peg-solitaire-daily', 'element=daily&'],
    ['peg-solitaire-course', 'element=course&'],
  ]) {
    test(`hands ${tag} every attribute that it observes`, async () => {
      await demo.visit('embed.html');
      const observed = await page.evaluate(
        (tag) => customElements.get(tag).observedAttributes,
        tag,
      );
      await demo.visit(`embed.html?${query}${observed.join('&')}`);
      const given = await page.$eval(tag, (element) => element.getAttributeNames());
      assert.deepEqual(given.sort(), observed.sort());
    });
  }

  test('takes only known names and plain colours, and keeps text as text', async () => {
    const seed = '<img src=x> & "more"!';
    const query = new URLSearchParams({
      seed,
      onclick: 'void 0',
      hidden: '',
      lang: '../engine',
      '--peg-marble': 'c00',
      '--peg-font': 'red',
      '--peg-surface': 'url(icon.svg) var(--none,)',
    });
    await demo.visit(`embed.html?${query}`);
    assert.equal((await gameIn(page)).puzzle, generate({ seed }).puzzle);
    const names = await page.$eval('peg-solitaire', (widget) => widget.getAttributeNames());
    assert.deepEqual(names.sort(), ['seed', 'style']);
    assert.equal(await colourOf(page, '--peg-marble'), '#c00');
    assert.equal(await colourOf(page, '--peg-surface'), '');
    assert.equal(await colourOf(page, '--peg-font'), '');
    assert.equal(await page.$('peg-solitaire >>> img'), null);
  });
});

test('each page links to the whole of Lit’s licence', async () => {
  for (const address of ['./', 'learn.html', 'sheets.html', 'build.html']) {
    await demo.visit(address);
    const url = await page.$eval('footer [href^="lit"]', (link) => link.href);
    assert.equal(await (await fetch(url)).text(), readFileSync('node_modules/lit/LICENSE', 'utf8'));
  }
});

for (const address of [
  './',
  'learn.html',
  'sheets.html',
  'build.html',
  'build.html#draw',
  'build.html?kind=series',
  'build.html?kind=course',
  'build.html?kind=sheet',
  'embed.html',
]) {
  test(`${address} fits a phone, passes axe in both themes and has no dead link`, async () => {
    await page.goto('about:blank');
    await page.setViewport({ width: 320, height: 640 });
    await demo.visit(address);
    const widget = await page.waitForSelector(ANY_WIDGET);
    await widget.evaluate((element) => element.ready);
    assert.equal(await page.$eval('html', (root) => root.scrollWidth - root.clientWidth), 0);

    await page.evaluate(axe.source);
    for (const scheme of CAN_SET_DEVICE_SCHEME ? ['dark', 'light'] : ['light']) {
      if (CAN_SET_DEVICE_SCHEME) await setDeviceScheme(page, scheme);
      const violations = await page.evaluate(async () => {
        const { violations } = await window.axe.run({
          preload: false,
          resultTypes: ['violations'],
        });
        return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
      });
      assert.deepEqual(violations, []);
    }

    for (const url of await page.$$eval('[href], [src]', (all) =>
      all.map((one) => one.href ?? one.src),
    )) {
      assert.ok(url.startsWith(demo.home), url);
      assert.equal((await fetch(url, { method: 'HEAD' })).status, 200, url);
    }
  });
}
