// The course on the demo: the Learn page, the ways to it, and building one.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { clickHoles, gameIn, hostDemo, textOf, waitForText } from '../support/demo-site.js';

const COURSE = 'peg-solitaire-course';

let demo, page;
before(async () => {
  ({ page } = demo = await hostDemo());
  page.setDefaultTimeout(20_000);
});
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

/** Polls, because waiting for a selector does not notice changes inside a shadow root. */
async function inGame(frame, selector) {
  await gameIn(frame);
  const find = (game, selector) => game.shadowRoot.querySelector(selector);
  return frame.waitForFunction(find, { polling: 50 }, await frame.$('>>> peg-solitaire'), selector);
}

async function methodLink(frame) {
  for (const action of ['menu', 'howToPlay']) {
    await (await inGame(frame, `[data-action="${action}"]`)).click();
  }
  return inGame(frame, 'a[href]');
}

async function levelIds(frame) {
  await gameIn(frame);
  return frame.$eval(COURSE, ({ levels }) => levels.map(({ id }) => id));
}

test('a level in the address opens, and a reload stays where the player has moved on to', async () => {
  const puzzles = 'cross;square:xxo;square:xxox';
  await demo.visit(`learn.html?puzzles=${puzzles}&level=2`);
  await gameIn(page);
  await page.reload();
  assert.equal((await gameIn(page)).puzzle, 'square:xxo');
  await clickHoles(page, 'a1', 'c1');
  await (await inGame(page, '[data-action="nextLevel"]')).click();
  assert.equal((await gameIn(page)).puzzle, 'square:xxox');
  await clickHoles(page, 'a1', 'c1');
  await page.reload();
  const { puzzle, jumps } = await gameIn(page);
  assert.deepEqual([puzzle, jumps.length], ['square:xxox', 1]);
});

test('a small phone shows the lesson, the board and the buttons without scrolling', async (test) => {
  test.after(() => page.setViewport({ width: 1280, height: 900 }));
  await page.setViewport({ width: 360, height: 640 });
  for (const query of ['level=crowded-six&lang=de', 'level=bare-board&lang=es']) {
    await demo.visit(`learn.html?${query}`);
    await page.waitForFunction(() => globalThis[Symbol.for('peg-solitaire.locales')]?.size);
    const { y, height } = await (await inGame(page, '[data-action="menu"]')).boundingBox();
    assert.ok(y + height <= 640, `${query}: the buttons end at ${y + height}`);
  }
});

test('the home page leads to Learn, by its tile and from How to play in the same look', async () => {
  await demo.visit('./');
  await gameIn(page);
  await Promise.all([page.waitForNavigation(), page.click('#learn')]);
  assert.equal(page.url(), `${demo.home}learn.html`);
  for (const game of ['puzzle=cross', 'element=daily']) {
    await demo.visit(`./?${game}&look=flat`);
    const address = await (await methodLink(page)).evaluate(({ href }) => href);
    assert.equal(address, `${demo.home}learn.html?look=flat`);
  }
});

test('a built course is the same by tag, iframe and link, and after a reload', async () => {
  await demo.visit('build.html');
  await page.click('[value="course"]');
  await page.type('[name="puzzles"]', 'cross\n\nplus\n');
  await waitForText(page, '#verdict', /2 levels/);
  await page.reload();
  assert.deepEqual(await levelIds(page), ['cross', 'plus']);
  const [tag, iframe, link, shortcode] = await Promise.all(
    ['#tag', '#iframe', '#link', '#shortcode'].map((id) => textOf(page, id)),
  );
  assert.equal(shortcode, '[peg_solitaire_course puzzles="cross;plus"]');
  await demo.paste(tag);
  assert.deepEqual(await levelIds(page), ['cross', 'plus']);
  await demo.paste(iframe);
  assert.deepEqual(await levelIds(await (await page.$('iframe')).contentFrame()), [
    'cross',
    'plus',
  ]);
  await demo.visit(link);
  assert.deepEqual(await levelIds(page), ['cross', 'plus']);
});

test('Build names a bad or unsolvable entry, and offers nothing to copy', async () => {
  for (const entry of ['crass', 'square:xoox']) {
    await demo.visit('build.html?kind=course');
    await page.type('[name="puzzles"]', `cross\n${entry}`);
    await waitForText(page, '#verdict', /Entry 2/);
    assert.ok(await page.$('#snippets[hidden]'));
  }
});

test('Build takes only a whole course address, which its iframe opens in a new tab', async () => {
  const learnPage = `${demo.home}learn.html`;
  await demo.visit('build.html?kind=classic&course-url=learn.html');
  assert.doesNotMatch(await textOf(page, '#tag'), /course-url/);
  assert.match(await textOf(page, '#course-url-warning'), /whole address/);
  await page.locator('[name="course-url"]').fill(learnPage);
  await demo.paste(await textOf(page, '#iframe'));
  const frame = await (await page.$('iframe')).contentFrame();
  await (await methodLink(frame)).click();
  const tab = await page.browser().waitForTarget((target) => target.url() === learnPage);
  await (await tab.page()).close();
  assert.match(frame.url(), /embed\.html/);
});
