import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { PALETTES } from '../../.build/demo/scripts/builder/look/palettes.js';
import { analyze, generate, parsePuzzle } from '../../dist/engine.js';
import {
  assertCopies,
  colourOf,
  fill,
  gameIn,
  hostDemo,
  languageShown,
  pickColour,
  sharedAddress,
  textOf,
  waitForPuzzle,
  waitForText,
  unfold,
} from '../support/demo-site.js';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

const visit = (address) => demo.visit(address).then(() => unfold(page));

const pressPlace = (name) => page.click(`#grid [aria-label^="${name},"]`);

async function startDrawing() {
  await visit('build.html?want=puzzle');
  await page.click('[value="draw"]');
}

async function pasteDiagram(text) {
  await page.$eval('[name="diagram"]', (field, text) => (field.value = text), text);
  await page.click('[name="read"]');
}

async function pressKeys(keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key === 'Space' ? ' ' : key);
}

test('each swatch starts with a colour, and hands a new one to the preview', async () => {
  await visit('build.html?want=puzzle');
  const swatches = await page.$$eval('[type="color"]', (all) =>
    all.map(({ name, value }) => ({ name, value })),
  );
  assert.notEqual(swatches.length, 0);
  for (const { name, value } of swatches) {
    assert.notEqual(value, '#000000', name);
    await pickColour(page, name, '#123456');
    assert.equal(await colourOf(page, name), '#123456', name);
  }
});

test('a challenge is pinned even when the seed is left empty', async () => {
  await visit('build.html?want=puzzle');
  await fill(page, '[name="seed"]', '');
  const { puzzle, seed } = await gameIn(page);
  assert.equal(puzzle, generate({ seed }).puzzle);
  await assertCopies(demo, { board: 'english', 'start-size': 'more', seed });
});

test('each choice reaches the preview, a reload and every copy', async () => {
  const seed = `a "b" <c> [d] &amp; #é+\\n`;
  const address = 'https://example.org/puzzle?a=1&b=2#top';
  await visit('build.html?want=puzzle');
  await page.select('#source [name="board"]', 'triangle');
  await page.select('[name="start-size"]', 'few');
  await page.select('[name="lang"]', 'de');
  await page.select('[name="palette"]', 'slate');
  await page.select('[name="look"]', 'flat');
  await page.select('[name="labels"]', 'on');
  await fill(page, '[name="seed"]', seed);
  await fill(page, '[name="share-url"]', address);
  await languageShown(page, 'de');
  assert.equal(await sharedAddress(page), address);
  assert.ok(await page.$('peg-solitaire >>> .flat.labels-on'));

  await page.waitForFunction(() => location.search.includes('top'), { polling: 10 });
  await visit(await page.evaluate(() => location.href));
  const options = { lang: 'de', labels: 'on', 'share-url': address, look: 'flat', theme: 'dark' };
  const settings = { board: 'triangle', 'start-size': 'few', seed, ...options };
  await assertCopies(demo, settings, PALETTES.slate.colours);
});

test('an address that is not whole is left out, with a warning', async () => {
  await visit(
    'build.html?kind=classic&share-url=example.org/puzzle&course-url=learn.html&practice-url=more',
  );
  assert.match(await textOf(page, '#share-warning'), /left out/);
  assert.match(await textOf(page, '#course-url-warning'), /whole address/);
  assert.match(await textOf(page, '#practice-url-warning'), /whole address/);
  await assertCopies(demo, { puzzle: 'cross' });
  assert.equal((await gameIn(page)).status, 'playing');
  const learnPage = `${demo.home}learn.html`;
  await fill(page, '[name="share-url"]', 'none');
  await fill(page, '[name="course-url"]', learnPage);
  await fill(page, '[name="practice-url"]', 'https://example.org/more');
  assert.equal(await textOf(page, '#share-warning'), '');
  await assertCopies(demo, {
    puzzle: 'cross',
    'share-url': 'none',
    'course-url': learnPage,
    'practice-url': 'https://example.org/more',
  });
});

test('a puzzle drawn by mouse is judged at each step, and can be copied', async () => {
  await startDrawing();
  await page.click('[name="clear"]');
  await waitForText(page, '#verdict', /Not a puzzle/);
  assert.ok(await page.$('#snippets[hidden]'));
  await pressPlace('b4');
  await waitForText(page, '#verdict', /Already solved/);
  await pressPlace('c4');
  await waitForText(page, '#verdict', /1 jump, 2 solutions\. Random play wins every game/);
  await page.click('[value="ring"]');
  await pressPlace('d1');
  await waitForText(page, '#verdict', /Cannot be solved[^]*on the ring/);
  await pressPlace('d4');
  await waitForText(page, '#verdict', /1 jump, 1 solution\. Random play wins about 1 game in 2\b/);
  assert.ok(await page.$('#snippets:not([hidden])'));
  await assertCopies(demo, { puzzle: 'english:ooo/ooo/ooooooo/oxxoooo/ooooooo/ooo/ooo:d4' });
});

test("a board of one's own is drawn by keyboard, and undone", async () => {
  await startDrawing();
  await pasteDiagram('diagonal:xoo/ooo/ooo');
  await waitForPuzzle(page, 'diagonal:xoo/ooo/ooo');
  await page.focus('[value="peg"]');
  await pressKeys('Tab ArrowRight Delete ArrowDown Space End r ArrowUp x Enter');
  await waitForPuzzle(page, 'diagonal:x_o/oxo/ooo:c3');
  await waitForText(page, '#verdict', /Can be solved/);
  await pressKeys('Tab Enter');
  await waitForPuzzle(page, 'diagonal:x_o/oxx/ooo:c3');
});

test('a diagram is read or refused with the reason, and 64 holes is the limit', async () => {
  await startDrawing();
  await pasteDiagram('Monday\n  .\n * *\n* * *\n* * * *\n* * * * *');
  await waitForPuzzle(page, 'triangle:o/xx/xxx/xxxx/xxxxx');
  await waitForText(page, '#verdict', /29,760 solutions/);
  await pasteDiagram('square:xxq');
  await waitForText(page, '#diagram-status', /Row 1/);

  const largest = `square:xxoooooo${'/oooooooo'.repeat(7)}`;
  await pasteDiagram(largest);
  await waitForPuzzle(page, largest);
  await page.select('[name="columns"]', '9');
  await pressPlace('i1');
  assert.match(await textOf(page, '#editor-status'), /at most 64/);
  assert.equal((await gameIn(page)).puzzle, largest);
});

test('a long count is given up for a newer puzzle', async () => {
  await startDrawing();
  await pasteDiagram('diagonal:oooooooo/oxxxxxoo/oxxxxxxo/oxxxxxxo/oxxxxxoo/oooooooo');
  await waitForText(page, '#verdict', /Measuring|too large/);
  await page.click('[value="classic"]');
  assert.doesNotMatch(await textOf(page, '#verdict'), /too large/);
  await waitForText(page, '#verdict', /solutions/);
  assert.match(
    await textOf(page, '#verdict p'),
    new RegExp(`^5 jumps, ${analyze('cross').solutions} solutions`),
  );
  await waitForPuzzle(page, parsePuzzle('cross'));
});

test('a preview that has moved on to another puzzle says so, and can come back', async () => {
  await visit('build.html?want=puzzle');
  const { puzzle } = await gameIn(page);
  assert.ok(await page.$('#strayed[hidden]'));
  await page.$eval('peg-solitaire', (widget) => widget.newGame());
  await page.waitForSelector('#strayed:not([hidden])');
  await page.click('#strayed button');
  await waitForPuzzle(page, puzzle);
  await page.waitForSelector('#strayed[hidden]');
  await page.waitForSelector('peg-solitaire:focus-within');
});

test('a daily game is previewed, kept over a reload, and copied with its series', async () => {
  await visit('build.html?board=triangle&seed=gazette&storage=game&since=2026-12-05');
  await page.click('[value="series"]');
  await fill(page, '[name="heading"]', 'Gazette Pegs');
  await page.select('[name="time-zone"]', 'Pacific/Auckland');
  await page.reload();
  const series = { board: 'triangle', seed: 'gazette', timeZone: 'Pacific/Auckland' };
  const { puzzle } = generate({
    ...series,
    daily: true,
    shape: 'symmetric',
    difficulty: 'weekday',
  });
  await waitForText(page, '#verdict strong', /A puzzle for every day/);
  assert.equal((await gameIn(page)).puzzle, puzzle);
  assert.ok(await page.$('peg-solitaire-daily[heading="Gazette Pegs"][since="2026-12-05"]'));
  await assertCopies(demo, {
    element: 'daily',
    heading: 'Gazette Pegs',
    board: 'triangle',
    since: '2026-12-05',
    'time-zone': 'Pacific/Auckland',
    seed: 'gazette',
  });
});

test('a shape reaches the puzzle, and “By weekday” goes only with a daily board', async () => {
  await visit('build.html?seed=a');
  await page.click('[value="daily"]');
  await page.select('[name="shape"]', 'symmetric');
  await page.select('[name="difficulty"]', 'weekday');
  const shape = 'symmetric';
  await waitForPuzzle(page, generate({ daily: true, shape, difficulty: 'weekday' }).puzzle);
  assert.doesNotMatch(await textOf(page, '#tag'), /start-size/);
  await page.click('[value="challenge"]');
  await waitForPuzzle(page, generate({ seed: 'a', shape }).puzzle);
});

test('a daily, a course and practice can be told to store nothing, and where Share leads', async () => {
  for (const kind of ['series', 'course', 'practice']) {
    await visit(`build.html?kind=${kind}&controls=none`);
    await fill(page, '[name="share-url"]', 'none');
    await page.focus('[name="storage"]');
    await page.keyboard.press('ArrowDown');
    assert.match(await textOf(page, '#tag'), / storage="none" share-url="none">/, kind);
    assert.doesNotMatch(await textOf(page, '#tag'), /controls/, kind);
  }
});
