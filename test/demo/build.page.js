import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { Drawing } from '../../.build/src/features/editor/drawing.js';
import { analyze, generate, parsePuzzle } from '../../dist/engine.js';
import {
  colourOf,
  gameIn,
  hostDemo,
  pickColour,
  sharedAddress,
  textOf,
  waitForPuzzle,
  waitForText,
  languageShown,
} from '../support/demo-site.js';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

const pressPlace = (name) => page.click(`#grid [aria-label^="${name},"]`);

async function startDrawing() {
  await demo.visit('build.html');
  await page.click('[value="draw"]');
}

async function pasteDiagram(text) {
  if (!(await page.$('details[open]'))) await page.click('summary');
  await page.$eval('[name="diagram"]', (field, text) => (field.value = text), text);
  await page.click('[name="read"]');
}

async function pressKeys(keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key === 'Space' ? ' ' : key);
}

/** Opens the tag, the iframe and the link in turn, and checks each one's page or frame. */
async function checkEachCopy(check) {
  const [tag, iframe, link] = await Promise.all(
    ['#tag', '#iframe', '#link'].map((id) => textOf(page, id)),
  );
  await demo.paste(tag);
  await check(page);
  await demo.paste(iframe);
  await check(await (await page.$('iframe')).contentFrame());
  await demo.visit(link);
  await check(page);
}

test('a drawing gives back the code it was read from, on every kind of board', () => {
  const boards = ['english', 'european', 'triangle', 'triangle21', 'wiegleb', 'diamond'];
  const codes = [
    ...boards.map((board) => generate({ board, seed: 'ring', goal: 'ringed' }).puzzle),
    ...['square:_/__xxo/_/___x:d4', 'diagonal:x_o/_x', 'triangular:_xx/xox/_ox:7'],
  ];
  for (const code of codes) assert.equal(Drawing.fromCode(code).code, code);
});

test('a drawing drops its empty last rows, and has a code even with no peg or no hole', () => {
  const drawing = Drawing.fromCode('square:xo/_x').withSize(4, 4);
  assert.equal(drawing.code, 'square:xo/_x');
  assert.equal(drawing.holeName({ row: 3, column: 2 }), 'c4');
  assert.equal(drawing.withEveryHole('hole').code, 'square:oo/_o');
  assert.equal(drawing.withEveryHole('none').code, 'square:_');
});

test('each swatch starts with a colour, and hands a new one to the preview', async () => {
  await demo.visit('build.html');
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
  await demo.visit('build.html');
  await page.click('[name="seed"]', { count: 3 });
  await page.keyboard.press('Backspace');
  assert.equal(await textOf(page, '[name="seed"]'), '');
  const { puzzle } = await gameIn(page);
  await checkEachCopy(async (frame) => assert.equal((await gameIn(frame)).puzzle, puzzle));
});

test('an awkward seed, colours and a language survive being copied', async () => {
  const seed = `a "b" <c> [d] &amp; #é+\\n`;
  await demo.visit('build.html');
  await page.select('#source [name="board"]', 'triangle');
  await page.select('[name="start-size"]', 'few');
  await page.select('[name="lang"]', 'de');
  await page.select('[name="palette"]', 'slate');
  await page.click('[name="seed"]', { count: 3 });
  await page.keyboard.type(seed);
  const [settings, ...colours] = (await textOf(page, '#shortcode')).split(/ (?=\w+-color=)/);
  assert.equal(
    settings,
    '[peg_solitaire board="triangle" start-size="few" seed="a &quot;b&quot; &lt;c&gt; &#91;d&#93; &amp;amp; #é+&#92;n" theme="dark"',
  );
  assert.equal(colours.length, 7);
  assert.ok(colours.includes('marble-color="#ffc65c"'));
  await checkEachCopy(async (frame) => {
    const game = await gameIn(frame);
    assert.equal(game.seed, seed);
    assert.equal(game.puzzle, generate({ board: 'triangle', startSize: 'few', seed }).puzzle);
    assert.equal(await colourOf(frame, '--peg-marble'), '#ffc65c');
    await languageShown(frame, 'de');
  });
});

test('the look, labels and address to share reach the preview, a reload and every copy', async () => {
  const address = 'https://example.org/puzzle?a=1&b=2#top';
  const check = async (frame) => {
    assert.equal(await sharedAddress(frame), address);
    assert.ok(await frame.$('peg-solitaire >>> .flat.labels-on'));
  };
  await demo.visit('build.html?kind=classic');
  await page.select('[name="look"]', 'flat');
  await page.select('[name="labels"]', 'on');
  await page.type('[name="share-url"]', address);
  await check(page);
  await page.waitForFunction(() => location.search.includes('top'), { polling: 50 });
  await demo.visit(await page.evaluate(() => location.href));
  assert.equal(
    await textOf(page, '#shortcode'),
    '[peg_solitaire puzzle="cross" labels="on" share-url="https://example.org/puzzle?a=1&amp;b=2#top" look="flat"]',
  );
  await checkEachCopy(check);
});

test('an address to share that is not whole is left out, with a warning', async () => {
  for (const typed of ['example.org/puzzle', '/puzzle', 'https://', 'mailto:a@example.org']) {
    await demo.visit(`build.html?${new URLSearchParams({ 'share-url': typed })}`);
    assert.match(await textOf(page, '#share-warning'), /left out/, typed);
    assert.doesNotMatch(await textOf(page, '#tag'), /share-url/, typed);
    assert.equal((await gameIn(page)).status, 'playing', typed);
  }
  await page.click('[name="share-url"]', { count: 3 });
  await page.keyboard.type('none');
  assert.equal(await textOf(page, '#share-warning'), '');
  assert.match(await textOf(page, '#tag'), /share-url="none"/);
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
  await checkEachCopy(async (frame) => {
    const { puzzle } = await gameIn(frame);
    assert.equal(puzzle, 'english:ooo/ooo/ooooooo/oxxoooo/ooooooo/ooo/ooo:d4');
  });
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
  await demo.visit('build.html');
  const { puzzle } = await gameIn(page);
  assert.ok(await page.$('#strayed[hidden]'));
  await page.$eval('peg-solitaire', (widget) => widget.newGame());
  await page.waitForSelector('#strayed:not([hidden])');
  await page.click('#strayed button');
  await waitForPuzzle(page, puzzle);
  await page.waitForSelector('#strayed[hidden]');
});

test('a daily game is previewed, kept over a reload, and copied with its series', async () => {
  await demo.visit('build.html?board=triangle&seed=gazette&storage=game&since=2026-12-05');
  await page.click('[value="series"]');
  await page.type('[name="heading"]', 'Gazette Pegs');
  await page.select('[name="time-zone"]', 'Pacific/Auckland');
  await page.reload();
  const series = { board: 'triangle', seed: 'gazette', timeZone: 'Pacific/Auckland' };
  const { puzzle } = generate({
    ...series,
    daily: true,
    shape: 'symmetric',
    difficulty: 'weekday',
  });
  await waitForText(page, '#verdict strong', /Can be solved/);
  assert.equal(
    await textOf(page, '#shortcode'),
    '[peg_solitaire_daily heading="Gazette Pegs" board="triangle" time-zone="Pacific/Auckland" since="2026-12-05" seed="gazette"]',
  );
  const check = async (frame) => {
    assert.equal((await gameIn(frame)).puzzle, puzzle);
    assert.ok(await frame.$('peg-solitaire-daily[heading="Gazette Pegs"][since="2026-12-05"]'));
  };
  await check(page);
  await checkEachCopy(check);
});

test('a shape reaches the puzzle, and “By weekday” goes only with a daily board', async () => {
  await demo.visit('build.html?seed=a');
  await page.click('[value="daily"]');
  await page.select('[name="shape"]', 'symmetric');
  await page.select('[name="difficulty"]', 'weekday');
  const shape = 'symmetric';
  await waitForPuzzle(page, generate({ daily: true, shape, difficulty: 'weekday' }).puzzle);
  assert.doesNotMatch(await textOf(page, '#tag'), /start-size/);
  await page.click('[value="challenge"]');
  await waitForPuzzle(page, generate({ seed: 'a', shape }).puzzle);
});

test('a daily game and a course can be told to store nothing, and where Share leads', async () => {
  for (const kind of ['series', 'course']) {
    await demo.visit(`build.html?kind=${kind}&controls=none`);
    await page.click('[name="share-url"]');
    await page.keyboard.type('none');
    await page.focus('[name="storage"]');
    await page.keyboard.press('ArrowDown');
    assert.match(await textOf(page, '#tag'), / storage="none" share-url="none">/, kind);
    assert.doesNotMatch(await textOf(page, '#tag'), /controls/, kind);
  }
});
