// What is copied from the Build page, on pages that are not ours.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { generate } from '../../dist/engine.js';
import {
  CAN_SET_DEVICE_SCHEME,
  gameIn,
  hostDemo,
  languageShown,
  setDeviceScheme,
  textOf,
} from '../support/demo-site.js';
import { englishIn, textsUnder } from '../support/english-left.js';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => {
  demo.obstacles.clear();
  assert.deepEqual(demo.errors.splice(0), []);
});
after(() => demo.close());

const frameOnPage = async () => (await page.$('iframe')).contentFrame();
const pageTexts = (frame) =>
  frame.$eval('h1', (h1) => [document.documentElement.lang, document.title, h1.textContent]);

async function copy(id, settings) {
  await demo.visit(`build.html?${new URLSearchParams(settings)}`);
  return textOf(page, id);
}

test('a seed outside ASCII gives the same puzzle on a page in another charset', async () => {
  const seed = 'Grüße 🎲';
  await demo.paste(await copy('#tag', { seed }), 'text/html; charset=windows-1252');
  assert.equal((await gameIn(page)).puzzle, generate({ seed }).puzzle);
});

test('the tag shows a sentence only where the script does not run', async () => {
  const tag = await copy('#tag', { lang: 'de' });
  const shownText = () => page.$eval('body', (body) => body.innerText);
  await demo.paste(tag);
  await gameIn(page);
  assert.doesNotMatch(await shownText(), /Browser/);
  demo.obstacles.set('peg-solitaire.min.js', () => false);
  await demo.paste(tag);
  assert.equal(await shownText(), 'Solitär braucht JavaScript und einen neueren Browser.');
});

test(
  'the iframe lets a light page show through, on a device in dark mode',
  { skip: !CAN_SET_DEVICE_SCHEME && 'This browser cannot imitate a dark device.' },
  async () => {
    await setDeviceScheme(page, 'dark');
    const pixelAt = (x, y) =>
      page.screenshot({ clip: { x, y, width: 1, height: 1 }, encoding: 'base64' });
    for (const theme of ['', 'light', 'dark']) {
      await demo.paste(
        `<body style="margin: 0; background: #fed">${await copy('#iframe', { theme })}`,
      );
      await gameIn(await frameOnPage());
      assert.equal(await pixelAt(0, 0), await pixelAt(1000, 0), theme);
    }
    await setDeviceScheme(page, 'light');
  },
);

test('the copied iframe grows to hold an opened panel', async () => {
  await demo.paste(await copy('#iframe', { seed: 'a' }));
  const frame = await frameOnPage();
  await gameIn(frame);
  await frame.$eval('peg-solitaire >>> [aria-expanded]', (tab) => tab.click());
  await frame.waitForFunction(
    () => {
      const widget = document.querySelector('peg-solitaire');
      const spare = innerHeight - widget.getBoundingClientRect().height;
      return widget.shadowRoot.querySelector('[aria-expanded="true"]') && spare >= 0 && spare < 1;
    },
    { polling: 50, timeout: 10_000 },
  );
});

test('the copied iframe is fitted even if the script for that is slow to arrive', async () => {
  demo.obstacles.set('scripts/fit-frames.js', () => delay(1500));
  await demo.paste(await copy('#iframe', { kind: 'classic' }));
  await page.waitForSelector('iframe[style*="height"]', { timeout: 10_000 });
});

test('the embed page reads an address as an editor types it', async () => {
  const expected = {
    seed: 'gazette',
    'time-zone': 'Europe/London',
    style: '--peg-marble: #7a1f2b;',
  };
  for (const query of [
    'element=daily&--peg-marble=#7a1f2b&seed=gazette&time-zone=Europe/London',
    'element=daily&amp;--peg-marble=7a1f2b&amp;amp;seed=gazette&amp;time-zone=Europe/London#top',
    'Element=peg-solitaire-daily&marble-color=%237a1f2b&SEED=gazette&time_zone=Europe/London',
  ]) {
    await demo.visit(`embed.html?${query}`);
    await gameIn(page);
    const attributes = await page.$eval('peg-solitaire-daily', ({ attributes }) =>
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    );
    assert.deepEqual(attributes, expected, query);
  }
});

test('the embed page waits for its language, even to report an error', async () => {
  demo.obstacles.set('locales/de.js', () => delay(700));
  await demo.paste(`<script>onmessage = ({ data }) => {
      if (data.type === 'peg-error') window.firstError ??= data.detail.message;
    }</script><iframe src="${demo.home}embed.html?lang=de&board=round"></iframe>`);
  const message = await (await page.waitForFunction(() => window.firstError)).jsonValue();
  const frame = await frameOnPage();
  await languageShown(frame, 'de');
  const shown = await frame.$eval('peg-solitaire', (widget) => widget.shadowRoot.textContent);
  assert.ok(shown.includes(message), message);
  assert.deepEqual(await pageTexts(frame), ['de', 'Solitär', 'Solitär']);
});

test('the embed page plays in English if its language is missing', async () => {
  demo.obstacles.set('locales/de.js', () => false);
  await demo.visit('embed.html?lang=de');
  await languageShown(page, 'en');
  assert.deepEqual(await pageTexts(page), ['en', 'Peg solitaire', 'Peg solitaire']);
});

test('the embed page plays in English while its language hangs, and then changes over', async () => {
  let release;
  demo.obstacles.set('locales/de.js', () => new Promise((resolve) => (release = resolve)));
  await page.goto(`${demo.home}embed.html?lang=de`, { waitUntil: 'domcontentloaded' });
  await languageShown(page, 'en');
  release();
  await languageShown(page, 'de');
  await page.waitForFunction(() => document.title === 'Solitär');
});

for (const language of ['de', 'fr', 'es', 'pt']) {
  test(`no English is left on the embed page: ${language}`, async () => {
    const texts = [];
    for (const settings of [
      'daily',
      'sheet&daily&count=1',
      'puzzle=english:xxx',
      'element=course&level=three',
    ]) {
      await demo.visit(`embed.html?lang=${language}_CH&${settings}`);
      const element = await page.waitForSelector(
        'peg-solitaire, peg-solitaire-sheet, peg-solitaire-course',
      );
      await element.evaluate(({ ready }) => ready);
      texts.push(...(await page.$eval('html', textsUnder)));
    }
    assert.ok(texts.length > 100);
    assert.deepEqual(await englishIn(texts, language), []);
  });
}
