// The Build page, as an editor uses it on a first visit and on a second.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { PALETTES } from '../../.build/demo/scripts/builder/colours/palettes.js';
import { check, dailyPuzzle, generate, generateSheet, parsePuzzle } from '../../dist/engine.js';
import {
  colourOf,
  fill,
  gameIn,
  hostDemo,
  textOf,
  unfold,
  waitForPuzzle,
  waitForText,
} from '../support/demo-site.js';
import { until } from '../support/until.js';

const SERIES = { seed: 'gazette', since: '2099-01-05' };
const DAILY = '<peg-solitaire-daily seed="gazette" since="2099-01-05"></peg-solitaire-daily>';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(async () => {
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  assert.deepEqual(demo.errors.splice(0), []);
});
after(() => demo.close());

const named = (name) => `#workshop [name="${name}"]`;
const enter = (name, value) => fill(page, named(name), value);
const pick = (name, value) => page.select(named(name), value);
const choose = (value) => page.click(`[type="radio"][value="${value}"]`);
const text = () => textOf(page, '#text');
const pressPlace = (name) => page.click(`#grid [aria-label^="${name},"]`);
const previewBecomes = (puzzle) => until(async () => (await gameIn(page)).puzzle === puzzle);

async function paste(pasted) {
  if (!page.url().includes('build.html')) await demo.visit('build.html');
  await page.$eval('#opening', (details) => (details.open = true));
  await enter('pasted', pasted);
  await page.click('#open');
}

async function copy() {
  await page.evaluate(() => {
    const value = { writeText: async (text) => (window.copied = text) };
    Object.defineProperty(navigator, 'clipboard', { value, configurable: true });
  });
  await page.click('#copy');
  await waitForText(page, '#copy', /Copied/);
  return page.evaluate(() => window.copied);
}

test('a first visit says that its series is new, and a second has the same one', async () => {
  await demo.visit('build.html');
  assert.match(await textOf(page, '#series'), /new series/);
  await page.type(named('heading'), 'Our pegs');
  await page.click('[title="Slate"]');
  const tag = await copy();
  assert.match(tag, /seed="\w+".* heading="Our pegs" theme="dark" style="width: 100%; --peg-board/);

  await demo.visit('build.html');
  assert.match(await textOf(page, '#series'), /Streaks go on/);
  for (const other of ['puzzle', 'sheet', 'course', 'practice', 'daily']) await choose(other);
  assert.equal(await text(), tag);
  await pick('board', 'triangle');
  for (const place of ['#series', '#cautions'])
    assert.match(await textOf(page, place), /starts every streak again/);
  await page.click('#old-series');
  assert.equal(await text(), tag);
});

test('a pasted daily keeps its series and all else through an edit, and can be undone', async () => {
  const tag = (more) =>
    `<peg-solitaire-daily board="french" time-zone="US/Eastern" onclick="a()"${more} style="margin: 0; --peg-marble: teal;"></peg-solitaire-daily>`;
  await demo.visit('build.html');
  const earlier = await text();
  await paste('<peg-solitaire-daily seed="cut');
  assert.match(await textOf(page, '#refusal'), /cut off/);
  await paste('[peg_solitaire_daily heading=&#8221;Caf&eacute;&#8221;]');
  assert.equal(await text(), '[peg_solitaire_daily heading="Café"]');
  await page.click('#undo');
  assert.equal(await text(), earlier);

  await paste(tag(''));
  const date = new Date().toLocaleDateString('sv', { timeZone: 'US/Eastern' });
  await previewBecomes(dailyPuzzle({ board: 'european', date }).puzzle);
  assert.match(await page.$eval(named('time-zone'), (list) => list.textContent), /Kolkata[^]*Kyiv/);
  assert.equal(await page.$('#page [onclick]'), null);
  assert.equal(await textOf(page, named('board')), 'french');
  assert.equal(await textOf(page, named('--peg-marble')), '#008080');
  await pick('hints', 'off');
  assert.equal(await copy(), tag(' hints="off"'));
});

test('a preview that grows by itself pushes the colours down, and does not cover them', async () => {
  await paste('<peg-solitaire-teaser href="/pegs">');
  await page.$eval('peg-solitaire-teaser', async (teaser) => {
    await teaser.ready;
    // The page's own drawing comes to rest first.
    await new Promise((resolve) => setTimeout(resolve, 300));
    teaser.after(Object.assign(document.createElement('p'), { style: 'height: 300px' }));
  });
  const box = async (selector) => (await page.$(selector)).boundingBox();
  await until(async () => {
    const { y, height } = await box('#page');
    return y + height <= (await box('#colours')).y;
  });
});

test('a second tab follows the first, and damaged storage gives a fresh start', async () => {
  await demo.visit('build.html');
  const second = await page.browserContext().newPage();
  await second.goto(page.url());
  await fill(second, named('heading'), 'From the other tab');
  await second.close();
  await until(async () => /the other tab/.test(await text()));
  await page.evaluate(() => localStorage.setItem('peg-solitaire-build', '{"version":1}'));
  await page.reload();
  assert.match(await text(), /<peg-solitaire-daily seed="\w+" since/);
});

test('the preview has the size of the box, and the copy gives that size', async () => {
  const size = () =>
    page.$eval('peg-solitaire-daily', (one) => [one.offsetWidth, one.offsetHeight]);
  await demo.visit('build.html');
  await choose('box');
  await enter('width', '970');
  assert.deepEqual(await size(), [970, 500]);
  await choose('phone');
  assert.deepEqual(await size(), [360, 500]);
  await choose('shortcode');
  assert.match(await text(), / width="970px" height="500px"]/);
  await choose('tag');
  await demo.paste(await text());
  await gameIn(page);
  assert.deepEqual(await size(), [970, 500]);
});

test('a fault is named beside the Copy button, and leaves nothing to copy', async () => {
  for (const [pasted, cause] of [
    ['<peg-solitaire-daily board="round">', /round/],
    ['<peg-solitaire-daily since="0026-12-01">', /2000 or later/],
    ['<peg-solitaire-course puzzles="cross;crass">', /Entry 2/],
    ['<peg-solitaire-course puzzles="cross;square:xoox">', /Entry 2/],
    ['<peg-solitaire-sheet count="49">', /48/],
    ['<peg-solitaire-sheet code="08N6-J9CH-523S-50WW">', /code/],
    ['<peg-solitaire-practice hints="often">', /often/],
  ]) {
    await paste(pasted);
    await waitForText(page, '#cautions', cause);
    assert.equal(await text(), '', pasted);
  }
  await pick('hints', 'live');
  assert.equal(await text(), '<peg-solitaire-practice hints="live">');
});

test('each kind of puzzle gives its own attributes, and a look at another loses nothing', async () => {
  await paste('<peg-solitaire board="triangle" difficulty="hard" seed="a">');
  await waitForText(page, '#verdict', /Can be solved: hard/);
  await waitForPuzzle(page, generate({ board: 'triangle', difficulty: 'hard', seed: 'a' }).puzzle);
  for (const [kind, attributes] of [
    ['draw', ` puzzle="${(await gameIn(page)).puzzle}"`],
    ['classic', ' puzzle="cross"'],
    ['full', ''],
    ['today', ' daily="today" start-size="more"'],
    ['random', ' board="triangle" difficulty="hard" seed="a"'],
  ]) {
    await choose(kind);
    assert.equal(await text(), `<peg-solitaire${attributes}>`);
    assert.equal(!!(await page.$('option[value="weekday"]')), kind === 'today', kind);
  }

  const { puzzle } = await gameIn(page);
  await page.$eval('peg-solitaire', (widget) => widget.newGame());
  await (await page.waitForSelector('#show-mine')).click();
  await waitForPuzzle(page, puzzle);
});

test('a sheet keeps a replaced challenge, and the work of its pupils', async () => {
  await paste('<peg-solitaire-sheet seed="a" start-size="few" count="2">');
  await page.$eval('peg-solitaire-sheet', (sheet) => sheet.ready);
  await page.click('peg-solitaire-sheet >>> [data-action="replace-1"]');
  await page.waitForSelector('#keep');
  const shown = await page.$eval('peg-solitaire-sheet', (sheet) => sheet.challenges);
  await page.click('#keep');
  const [, code] = /code="(.*?)"/.exec(await text());
  assert.deepEqual(generateSheet({ code }), shown);
  assert.equal(await page.$(named('count')), null);
  await pick('controls', 'play');
  assert.match(await text(), /controls="play" storage="game"/);
});

test('the site’s link opens a course, whose list is typed one to a line', async () => {
  await demo.visit('build.html#course');
  await unfold(page);
  await page.type(named('puzzles'), 'cross\nplus');
  assert.match(await text(), /<peg-solitaire-course puzzles="cross;plus"/);
  await previewBecomes(parsePuzzle('cross'));
});

test('a drawing is judged at each step, outlasts a reload, and becomes a special', async () => {
  const drawn = 'english:ooo/ooo/ooooooo/oxxoooo/ooooooo/ooo/ooo:d4';
  await paste(DAILY);
  await demo.visit('build.html#draw');
  await (await page.waitForSelector('#empty')).click();
  await waitForText(page, '#verdict', /Not a puzzle/);
  for (const [tool, place, verdict] of [
    ['flip', 'b4', /Already solved/],
    ['flip', 'c4', /1 jump, 2 solutions\. Random play wins every game/],
    ['ring', 'd1', /Cannot be solved[^]*on the ring/],
    ['ring', 'd4', /1 jump, 1 solution\./],
  ]) {
    await choose(tool);
    await pressPlace(place);
    await waitForText(page, '#verdict', verdict);
  }
  for (const board of ['triangle', 'square', 'english']) await pick('drawn-on', board);
  await page.reload();
  await page.waitForSelector('#as-special');
  await enter('day', '2098-12-25');
  assert.equal(await page.$('#as-special'), null);
  await enter('day', '2099-12-08');
  await page.click('#as-special');
  await page.keyboard.type('Two pegs');
  assert.ok((await text()).includes(` specials="2099-12-08 ${drawn} Two pegs"`));
  await previewBecomes(drawn);
});

test('a board of one’s own is pasted, drawn by keyboard and undone, up to 64 holes', async () => {
  await demo.visit('build.html#draw');
  await enter('diagram', 'square:xxq');
  assert.match(await textOf(page, '#diagram-fault'), /Row 1/);
  await enter('diagram', 'diagonal:xoo/ooo/ooo');
  await page.focus('#grid button');
  for (const key of 'ArrowRight Delete ArrowDown Space End r ArrowUp x Enter'.split(' '))
    await page.keyboard.press(key);
  await waitForPuzzle(page, 'diagonal:x_o/oxo/ooo:c3');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await waitForPuzzle(page, 'diagonal:x_o/oxx/ooo:c3');

  await enter('diagram', `square:xxoooooo${'/oooooooo'.repeat(7)}`);
  for (const columns of ['2', '9']) await pick('columns', columns);
  await pressPlace('i1');
  assert.match(await textOf(page, '#drawing-status'), /at most 64/);
});

test('any day is one step away, and its special reaches the teaser', async () => {
  await paste(DAILY);
  await waitForText(page, '#cautions', /Until Monday.* 5 January 2099/);
  await page.click('#days summary');
  await (await page.waitForSelector('[data-date="2099-01-06"]')).click();
  await previewBecomes(dailyPuzzle({ ...SERIES, date: '2099-01-06' }).puzzle);
  await enter('day', '2098-12-08');
  assert.match(await textOf(page, '#day-fault'), /from Monday.* 5 January 2099/);
  await enter('day', '2099-12-08');
  assert.equal(await textOf(page, '#day-fault'), '');
  await pick('special', 'pyramid');
  await previewBecomes(parsePuzzle('pyramid'));
  await page.waitForSelector('.special[data-date="2099-12-08"][aria-pressed="true"]');
  assert.doesNotMatch(await text(), / date=/);
  await enter('specials', '2099-12-08 pyramid\n2099-01-07 square:xoox');
  await waitForText(page, '#cautions', /2099-01-07.*no solution/);

  await choose('iframe');
  await choose('teaser');
  assert.equal(await text(), '');
  await enter('href', '/pegs');
  assert.match(await text(), /-teaser href="\/pegs" seed="gazette".* specials="2099-12-08 pyr/);
  assert.match(await textOf(page, '#cautions'), /cannot see what was won/);
});

test('days are printed inside their column, with any unusual rule, and saved as SVG', async () => {
  const own =
    'heading="WOMEN’S WEEKLY MEGA PEG CHALLENGE" specials="2099-01-05 diagonal:xoo/oxo/ooo"';
  await paste(DAILY.replace('>', ` ${own}>`));
  await page.click('#days summary');
  await page.evaluate(() => {
    window.print = () => (window.hasPrinted = true);
    URL.createObjectURL = (blob) => ((window.saved = blob), '#saved');
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.waitForSelector('#print-days');
  await enter('days', '367');
  await page.click('#print-days');
  assert.match(await textOf(page, '#paper-status'), /366/);
  await enter('days', '2');
  await page.click('#print-days');
  await page.waitForFunction(() => window.hasPrinted, { polling: 10 });
  const ends = await page.$eval('#edition', (edition) => {
    edition.style.display = 'block';
    return [...edition.querySelectorAll('svg > text')].map((line) => line.getBBox().width);
  });
  assert.ok(Math.max(...ends) > 300 && Math.max(...ends) < 444, `${ends}`);

  await page.click('#save-days');
  await page.waitForFunction(() => window.saved, { polling: 10 });
  const bytes = await page.evaluate(async () => [
    ...new Uint8Array(await window.saved.arrayBuffer()),
  ]);
  const files = unzipSync(Uint8Array.from(bytes));
  const [special, picture, key] = ['05-no-1', '06-no-2', '06-no-2-solution'].map((name) =>
    strFromU8(files[`2099-01-${name}.svg`]),
  );
  const { puzzle, par } = dailyPuzzle({ ...SERIES, date: '2099-01-06' });
  assert.match(special, /row, column or diagonal/);
  assert.match(picture, new RegExp(`width="45mm".*No\\. 2 · par ${par}.*6 January 2099`));
  assert.doesNotMatch(picture, /[a-g]\d-[a-g]\d|Jump/);
  const moves = [...key.matchAll(/>([a-g\d, -]+)<\/text>/g)].map(([, line]) => line).join('');
  assert.deepEqual(check(puzzle, moves), { solved: true, pegsLeft: 1, moves: par });
});

test('colours reach the preview, a lost one gets a warning, and one’s own are kept', async () => {
  await paste('<peg-solitaire theme="light">');
  for (const look of ['flat', '']) {
    await pick('look', look);
    for (const name of Object.keys(PALETTES).reverse()) {
      await page.click(`[title="${name}"]`);
      assert.equal(await textOf(page, '#contrast'), '', `${look} ${name}`);
    }
  }
  const frame = await page.$('peg-solitaire >>> [part="frame"]');
  const [red, green, blue] = (await textOf(page, named('--peg-surface')))
    .match(/\w\w/g)
    .map((hex) => parseInt(hex, 16));
  assert.equal(
    await frame.evaluate((one) => getComputedStyle(one).backgroundColor),
    `rgb(${red}, ${green}, ${blue})`,
  );
  await enter('--peg-surface', '#101828');
  assert.equal(await textOf(page, '#contrast'), '');
  await enter('--peg-text', '#222244');
  assert.equal(await colourOf(page, '--peg-text'), '#222244');
  assert.match(await textOf(page, '#contrast'), /text is hard to read.*a lighter shade/);
  const own = await text();
  for (const name of ['Berry', 'Your own']) await page.click(`[title="${name}"]`);
  assert.equal(await text(), own);
});

test('on a phone, the colours share a screen with the preview, and the verdict with the drawing', async () => {
  await page.setViewport({ width: 390, height: 664 });
  await demo.visit('build.html#draw');
  for (const pair of [
    ['#stage', '.swatches'],
    ['#verdict', '#grid'],
  ]) {
    const [first, last] = await Promise.all(
      pair.map(async (one) => (await page.$(one)).boundingBox()),
    );
    assert.ok(last.y > first.y && last.y + last.height - first.y <= 664, `${pair}`);
  }
});
