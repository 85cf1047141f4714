// What is copied from the Build page or the manual, on pages that are not ours.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, test } from 'node:test';
import { snippetsFor } from '../../.build/src/hosts/embed/snippets.js';
import { generate, generateSheet } from '../../dist/engine.js';
import {
  CAN_SET_DEVICE_SCHEME,
  colourOf,
  gameIn,
  hostDemo,
  languageShown,
  methodLink,
  setDeviceScheme,
  sharedAddress,
} from '../support/demo-site.js';
import { errorsShown } from '../support/errors-shown.js';
import { until } from '../support/until.js';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => {
  demo.obstacles.clear();
  assert.deepEqual(demo.errors.splice(0), []);
});
after(() => demo.close());

const frameOnPage = async () => (await page.$('iframe')).contentFrame();
const copy = (id, settings, home = demo.home) => snippetsFor(settings, {}, home)[id];

/** Opens the tag, the iframe and the link in turn, and checks each one's page or frame. */
async function checkEachCopy(settings, colours, check) {
  const { tag, iframe, link } = snippetsFor(settings, colours, demo.home);
  await demo.paste(tag);
  await check(page);
  await demo.paste(iframe);
  await check(await frameOnPage());
  await demo.visit(link);
  await check(page);
}

test('a game keeps an awkward seed, its look, language and address to share in each copy', async () => {
  const seed = `a "b" <c> [d] &amp; #é+\\n`;
  const address = 'https://example.org/puzzle?a=1&b=2#top';
  const options = { lang: 'de', labels: 'on', 'share-url': address, look: 'flat' };
  const settings = { board: 'triangle', 'start-size': 'few', seed, ...options };
  await checkEachCopy(settings, { '--peg-marble': '#ffc65c' }, async (frame) => {
    const game = await gameIn(frame);
    assert.equal(game.seed, seed);
    assert.equal(game.puzzle, generate({ board: 'triangle', startSize: 'few', seed }).puzzle);
    assert.equal(await colourOf(frame, '--peg-marble'), '#ffc65c');
    await languageShown(frame, 'de');
    assert.equal(await sharedAddress(frame), address);
    assert.ok(await frame.$('peg-solitaire >>> .flat.labels-on'));
  });
});

test('a daily game keeps its series in each copy', async () => {
  const [series, timeZone] = [{ board: 'triangle', seed: 'gazette' }, 'Pacific/Auckland'];
  const { puzzle } = generate({
    ...series,
    timeZone,
    daily: true,
    shape: 'symmetric',
    difficulty: 'weekday',
  });
  const settings = {
    ...series,
    heading: 'Gazette Pegs',
    'time-zone': timeZone,
    since: '2026-12-05',
  };
  await checkEachCopy({ element: 'daily', ...settings }, {}, async (frame) => {
    assert.equal((await gameIn(frame)).puzzle, puzzle);
    assert.ok(await frame.$('peg-solitaire-daily[heading="Gazette Pegs"][since="2026-12-05"]'));
  });
});

test('a course keeps its levels in each copy', async () => {
  const drawn = 'english:ooo/ooo/ooooooo/oxxoooo/ooooooo/ooo/ooo:d4';
  await checkEachCopy({ element: 'course', puzzles: `${drawn};plus` }, {}, async (frame) => {
    assert.equal((await gameIn(frame)).puzzle, drawn);
    const ids = await frame.$eval('peg-solitaire-course', ({ levels }) =>
      levels.map(({ id }) => id),
    );
    assert.deepEqual(ids, [drawn, 'plus']);
  });
});

test('a sheet keeps its challenges and its paper in each copy', async () => {
  const chosen = { seed: 'club', difficulty: 'rising', count: '3' };
  const challenges = generateSheet({ ...chosen, startSize: 'few' });
  const settings = { element: 'sheet', ...chosen, 'start-size': 'few', 'per-page': '2' };
  await checkEachCopy(settings, {}, async (frame) => {
    assert.deepEqual(await errorsShown(frame), ['']);
    const shown = await frame.$eval('peg-solitaire-sheet', ({ challenges, perPage }) => ({
      challenges,
      perPage,
    }));
    assert.deepEqual(shown, { challenges, perPage: '2' });
  });
});

test('a seed outside ASCII gives the same puzzle on a page in another charset', async () => {
  const seed = 'Grüße 🎲';
  await demo.paste(copy('tag', { seed }), 'text/html; charset=windows-1252');
  assert.equal((await gameIn(page)).puzzle, generate({ seed }).puzzle);
});

test('the tag shows a sentence only where the script does not run', async () => {
  const tag = copy('tag', { lang: 'de' }, demo.slowHome);
  const shownText = () => page.$eval('body', (body) => body.innerText);
  await demo.paste(tag);
  await gameIn(page);
  assert.doesNotMatch(await shownText(), /Browser/);
  demo.obstacles.set('peg-solitaire-loader.js', () => false);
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
        `<body style="margin: 0; background: #fed">${copy('iframe', theme ? { theme } : {})}`,
      );
      await gameIn(await frameOnPage());
      assert.equal(await pixelAt(0, 0), await pixelAt(1000, 0), theme);
    }
    await setDeviceScheme(page, 'light');
  },
);

test('the copied iframe speaks its page’s language, unless it has its own', async () => {
  for (const [settings, language] of [
    [{}, 'de'],
    [{ lang: 'fr' }, 'fr'],
  ]) {
    await demo.paste(`<html lang="de">${copy('iframe', settings)}`);
    await page.waitForSelector('iframe[style*="height"]');
    await languageShown(await frameOnPage(), language);
  }
});

test('a tag and an iframe fill their box, and stay inside a narrower page', async () => {
  const box = { width: '970px', height: '500px', 'max-width': '100%' };
  const { tag, iframe } = snippetsFor({ element: 'daily', seed: 'a' }, box, demo.home);
  for (const [markup, selector] of [
    [tag, 'peg-solitaire-daily'],
    [iframe, 'iframe'],
  ]) {
    await demo.paste(`<html lang="de">${markup}`);
    const frame = selector === 'iframe' ? await frameOnPage() : page;
    await gameIn(frame);
    // The frame has then reported the height that it would like.
    if (frame !== page) await frame.waitForSelector('main > [lang="de"]');
    const sizes = await page.$eval(selector, (element) =>
      ['auto', '400px'].map((width) => {
        document.body.style.width = width;
        return `${element.offsetWidth}x${element.offsetHeight}`;
      }),
    );
    assert.deepEqual(sizes, ['970x500', '400x500'], selector);
  }
});

test('the copied iframe grows to hold an opened panel', async () => {
  await demo.paste(copy('iframe', { seed: 'a' }));
  const frame = await frameOnPage();
  await gameIn(frame);
  await frame.$eval('peg-solitaire >>> [aria-expanded]', (tab) => tab.click());
  await frame.waitForFunction(
    () => {
      const widget = document.querySelector('peg-solitaire');
      const spare = innerHeight - widget.getBoundingClientRect().height;
      return widget.shadowRoot.querySelector('[aria-expanded="true"]') && spare >= 0 && spare < 1;
    },
    { polling: 10 },
  );
});

test('the copied iframe waits for the script that fits it, however slow that is', async () => {
  let hadFrame;
  demo.obstacles.set('scripts/fit-frames.js', async () => {
    await until(() =>
      page.evaluate(() => !!document.querySelector('[src$="fit-frames.js"]')).catch(() => false),
    );
    hadFrame = await page.evaluate(() => !!document.querySelector('iframe'));
  });
  await demo.paste(copy('iframe', { puzzle: 'cross' }, demo.slowHome));
  await page.waitForSelector('iframe[style*="height"]');
  assert.equal(hadFrame, false);
});

test('the copied iframe opens the course in a new tab', async () => {
  const learnPage = `${demo.home}learn.html`;
  await demo.paste(copy('iframe', { puzzle: 'cross', 'course-url': learnPage }));
  const frame = await frameOnPage();
  await (await methodLink(frame)).click();
  const tab = await page.browser().waitForTarget((target) => target.url() === learnPage);
  await (await tab.page()).close();
  assert.match(frame.url(), /embed\.html/);
});

async function errorsOf(example) {
  const markup = `<script defer src="peg-solitaire.min.js"></script>${example}`;
  await demo.paste(`<base href="${demo.home}">${markup.replaceAll('"/peg/', '"')}`);
  const iframe = await page.$('iframe');
  return (await errorsShown(iframe ? await iframe.contentFrame() : page)).filter(Boolean);
}

test('each example in the site owners’ manual shows its element, and a mistake in one would be seen', async () => {
  const manual = readFileSync('docs/site-owners.md', 'utf8');
  const examples = [...manual.matchAll(/```html\n(.*?)```/gs)]
    .map(([, example]) => example)
    .filter((example) => /<(peg-|iframe)/.test(example));
  assert.notEqual(examples.length, 0);
  for (const example of examples) assert.deepEqual(await errorsOf(example), [], example);
  assert.deepEqual(demo.errors, []);

  const mistakes = ['', '-daily', '-course', '-practice', '-sheet'].map(
    (kind) => `<peg-solitaire${kind} theme="white"></peg-solitaire${kind}>`,
  );
  assert.equal((await errorsOf(mistakes.join(''))).length, mistakes.length);
});
