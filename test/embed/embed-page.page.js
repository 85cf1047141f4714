// The embed page: what it takes from its address, and what it tells the page that frames it.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, afterEach, before, test } from 'node:test';
import { generate, solve } from '../../dist/engine.js';
import {
  clickHoles,
  colourOf,
  gameIn,
  hostDemo,
  languageShown,
  press,
  sharedAddress,
} from '../support/demo-site.js';
import { englishIn, textsUnder } from '../support/english-left.js';
import { until } from '../support/until.js';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => {
  demo.obstacles.clear();
  assert.deepEqual(demo.errors.splice(0), []);
});
after(() => demo.close());

const messageOf = async (type) => {
  const found = await page.waitForFunction(
    (type) => JSON.stringify(window.heard.findLast((message) => message.type === type)),
    { polling: 10 },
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

  // It asks for a square board's height and its buttons', and fills what it is given.
  const { height } = (await messageOf('peg-resize')).detail;
  await page.$eval('iframe', (iframe, height) => (iframe.style.height = `${height}px`), height);
  await frame.waitForFunction(
    (height) => document.querySelector('peg-solitaire').offsetHeight === height,
    {},
    height,
  );
  assert.equal(height, 168 + (await frame.evaluate(() => innerWidth)));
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
  assert.equal(address, `${demo.home}?${series}&peg-day=2026-12-07`);
  await demo.visit(address);
  assert.equal((await gameIn(page)).puzzle, puzzle);
});

test('a daily follows the day of the page that frames it, and shares that page', async () => {
  await demo.paste(`<script src="${demo.home}scripts/fit-frames.js"></script>
    <iframe src="${demo.home}embed.html?element=daily&storage=none" width="400"></iframe>`);
  const framing = page.url();
  await page.goto(`${framing}?peg-day=2026-12-07&utm_source=mail`);
  const frame = await (await page.$('iframe')).contentFrame();
  await frame.waitForFunction(
    () => document.querySelector('peg-solitaire-daily')?.player?.game.seed === 'daily 2026-12-07',
  );
  assert.equal(await sharedAddress(frame), `${framing}?peg-day=2026-12-07`);
});

for (const element of ['daily', 'course', 'practice']) {
  test(`a move link to the framing page is offered in the frame: ${element}`, async () => {
    await demo.paste(`<script src="${demo.home}scripts/fit-frames.js"></script>
    <div style="height:3000px"></div>
    <iframe src="${demo.home}embed.html?element=${element}" width="400"></iframe>`);
    const framing = page.url();
    await page.goto(
      `${framing}?from=mail${new URL(readFileSync('test/data/pinned-link.txt', 'utf8')).hash}`,
    );
    const frame = await (await page.$('iframe')).contentFrame();
    const offer = await until(() => frame.$('>>> [data-action=addProgress]'));
    assert.ok(await offer.isIntersectingViewport());
    assert.equal(await page.evaluate(() => location.hash), '');
  });
}

for (const [query, level, sharedPage] of [
  ['element=course&puzzles=square:xxo;cross', { id: 'square:xxo' }, 'learn.html'],
  ['element=practice', { level: 1 }, 'practice.html'],
]) {
  test(`fills its frame, relays a won level, and shares its page: ${query}`, async () => {
    await frameSandboxed(`${query}&lang=de`);
    await messageOf('peg-change');
    const frame = await (await page.$('iframe')).contentFrame();
    assert.equal((await messageOf('peg-resize')).detail.height, 500 + 280);
    assert.equal(await frame.$eval('main > [lang]', ({ offsetHeight }) => offsetHeight), 700);
    const { solution } = solve((await gameIn(frame)).position);
    await clickHoles(frame, ...solution.flatMap(({ from, to }) => [from, to]));
    const { detail } = await messageOf('peg-level');
    assert.deepEqual(detail, { ...detail, ...level, won: true });
    const address = await frame.$eval('main > [lang]', ({ shareUrl }) => shareUrl);
    assert.equal(address, `${demo.home}${sharedPage}?lang=de`);
  });
}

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

test('hands each element every attribute that it observes', async () => {
  await demo.visit('embed.html');
  for (const [tag, query] of [
    ['peg-solitaire', ''],
    ['peg-solitaire-sheet', 'sheet&'],
    ['peg-solitaire-daily', 'element=daily&'],
    ['peg-solitaire-course', 'element=course&'],
    ['peg-solitaire-practice', 'element=practice&'],
  ]) {
    const observed = await page.evaluate(async (tag) => {
      await window.pegSolitaire.load(tag);
      return customElements.get(tag).observedAttributes;
    }, tag);
    await demo.visit(`embed.html?${query}${observed.join('&')}`);
    await page.waitForSelector(tag);
    const given = await page.$eval(tag, (element) => element.getAttributeNames());
    assert.deepEqual(given.sort(), observed.sort(), tag);
  }
});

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

test('names an unknown setting in the console', async () => {
  const warnings = [];
  const note = (message) => message.type() === 'warn' && warnings.push(message.text());
  page.on('console', note);
  await demo.visit('embed.html?bord=triangle&Start_Size=few&marble-color=red');
  await gameIn(page);
  page.off('console', note);
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /no setting “bord”.* board,/);
});

test('reads an address as an editor types it', async () => {
  await demo.visit('embed.html?Element=daily&amp;marble-color=#7a1f2b&SEED=a&time_zone=UTC');
  await gameIn(page);
  const attributes = await page.$eval('peg-solitaire-daily', ({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );
  assert.deepEqual(attributes, { seed: 'a', 'time-zone': 'UTC', style: '--peg-marble: #7a1f2b;' });
});

const pageTexts = (frame) =>
  frame.$eval('h1', (h1) => [document.documentElement.lang, document.title, h1.textContent]);

test('waits for its language, even to report an error', async () => {
  // The language is asked for after the elements are defined, so one could be on show by now.
  demo.obstacles.set('locales/de.js', () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    ),
  );
  await demo.paste(`<script>onmessage = ({ data }) => {
      if (data.type === 'peg-error') window.firstError ??= data.detail.message;
    }</script><iframe src="${demo.slowHome}embed.html?lang=de&board=round"></iframe>`);
  const message = await (await page.waitForFunction(() => window.firstError)).jsonValue();
  const frame = await (await page.$('iframe')).contentFrame();
  await languageShown(frame, 'de');
  const shown = await frame.$eval('peg-solitaire', (widget) => widget.shadowRoot.textContent);
  assert.ok(shown.includes(message), message);
  assert.deepEqual(await pageTexts(frame), ['de', 'Solitär', 'Solitär']);
});

const GERMAN_FILES = [
  'locales/de.js',
  `parts/${readdirSync('site/parts').find((file) => /^de-.*js$/.test(file))}`,
];

test('plays in English if its language is missing', async () => {
  for (const file of GERMAN_FILES) demo.obstacles.set(file, () => false);
  await demo.visit(`${demo.slowHome}embed.html?lang=de`);
  await languageShown(page, 'en');
  assert.deepEqual(await pageTexts(page), ['en', 'Peg solitaire', 'Peg solitaire']);
});

test('plays in English while its language hangs, and then changes over', async (t) => {
  const { identifier } = await page.evaluateOnNewDocument(() => {
    const wait = setTimeout;
    window.setTimeout = (action, ms) => wait(action, ms / 100);
  });
  t.after(() => page.removeScriptToEvaluateOnNewDocument(identifier));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  for (const file of GERMAN_FILES) demo.obstacles.set(file, () => released);
  await page.goto(`${demo.slowHome}embed.html?lang=de`, { waitUntil: 'domcontentloaded' });
  await languageShown(page, 'en');
  release();
  await languageShown(page, 'de');
  await page.waitForFunction(() => document.title === 'Solitär');
});

/** Each language gets one of these from the address, and the others are put beside it. */
const SHOWN = {
  de: ['daily', '<peg-solitaire daily></peg-solitaire>'],
  fr: ['sheet&daily&count=1', '<peg-solitaire-sheet daily count="1"></peg-solitaire-sheet>'],
  es: ['puzzle=english:xxx', '<peg-solitaire puzzle="english:xxx"></peg-solitaire>'],
  pt: ['element=course&level=three', '<peg-solitaire-course level="three"></peg-solitaire-course>'],
};
const PRACTICE = '<peg-solitaire-practice></peg-solitaire-practice>';

for (const [language, own] of Object.entries(SHOWN)) {
  test(`leaves no English: ${language}`, async () => {
    await demo.visit(`embed.html?lang=${language}_CH&${own[0]}`);
    await page.waitForSelector('main > [lang]');
    const others = Object.values(SHOWN).filter((one) => one !== own);
    await page.$eval(
      'main',
      async (main, markup) => {
        main.insertAdjacentHTML('beforeend', markup);
        for (const element of main.querySelectorAll(':scope > :not(h1)')) {
          await window.pegSolitaire.load(element.localName);
          await element.ready;
        }
      },
      others.map(([, markup]) => markup).join('') + PRACTICE,
    );
    const texts = await page.$eval('html', textsUnder);
    assert.ok(texts.length > 100);
    assert.deepEqual(await englishIn(texts, language), []);
  });
}
