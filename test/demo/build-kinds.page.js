// The Build page's Sheet, Course and Practice kinds.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { generateSheet } from '../../dist/engine.js';
import {
  assertCopies,
  fill,
  gameIn,
  hostDemo,
  textOf,
  waitForText,
  unfold,
} from '../support/demo-site.js';
import { until } from '../support/until.js';

const SHEET = 'peg-solitaire-sheet';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

const visit = (address) => demo.visit(address).then(() => unfold(page));

const puzzlesOf = (settings) => generateSheet(settings).map(({ puzzle }) => puzzle);

async function sheetIn(frame) {
  await frame.waitForFunction(
    (tag) => !!document.querySelector(tag)?.ready,
    { polling: 10 },
    SHEET,
  );
  return frame.$eval(SHEET, async (sheet) => {
    await sheet.ready;
    return { puzzles: sheet.challenges.map(({ puzzle }) => puzzle), perPage: sheet.perPage };
  });
}

test('a sheet is kept over a reload, and copied without the options of a game', async () => {
  await visit('build.html?seed=club&start-size=few&hints=off&share-url=none&storage=none');
  await page.click('[value="sheet"]');
  await page.type('[name="count"]', '3');
  await page.select('[name="difficulty"]', 'rising');
  await page.select('[name="per-page"]', '2');
  await page.reload();
  await waitForText(page, '#verdict', /3 challenges/);
  const settings = { seed: 'club', startSize: 'few', difficulty: 'rising', count: 3 };
  assert.deepEqual(await sheetIn(page), { puzzles: puzzlesOf(settings), perPage: '2' });
  const chosen = { board: 'english', 'start-size': 'few', difficulty: 'rising', count: '3' };
  await assertCopies(demo, { element: 'sheet', ...chosen, seed: 'club', 'per-page': '2' });
});

for (const [kind, name, value] of [
  ['series', 'storage', ''],
  ['challenge', 'storage', 'game'],
  ['daily', 'difficulty', 'weekday'],
]) {
  test(`a look at other kinds changes nothing in the tag: ${kind}`, async () => {
    await visit(`build.html?kind=${kind}&seed=club&${name}=${value}`);
    await gameIn(page);
    const copies = () => page.$$eval('#snippets textarea', (all) => all.map(({ value }) => value));
    await until(async () => (await copies()).every(Boolean));
    const before = await copies();
    assert.ok(before[0].includes(value));
    for (const other of ['sheet', 'course', 'practice', kind === 'series' ? kind : 'puzzle'])
      await page.click(`[value="${other}"]`);
    await gameIn(page);
    await until(async () => (await copies()).every(Boolean));
    assert.deepEqual(await copies(), before);
  });
}

test('a list takes the place of the random challenges, whose settings are not lost', async () => {
  await visit('build.html?kind=sheet&board=triangle&per-page=1');
  await fill(page, '[name="puzzles"]', 'cross\nsquare:xxo');
  await page.reload();
  assert.equal(await textOf(page, '#source [name="board"]:disabled'), 'triangle');
  const puzzles = 'cross;square:xxo';
  assert.deepEqual(await sheetIn(page), { puzzles: puzzlesOf({ puzzles }), perPage: '1' });
  await assertCopies(demo, { element: 'sheet', puzzles, 'per-page': '1' });
});

test('a challenge replaced in the preview can be kept, time after time', async () => {
  await visit('build.html?kind=sheet&seed=a&start-size=few&count=2&per-page=2');
  let { puzzles } = await sheetIn(page);
  for (const number of [1, 2]) {
    assert.ok(await page.$('#strayed[hidden]'));
    await page.click(`${SHEET} >>> [data-action="replace-${number}"]`);
    await page.waitForSelector('#strayed:not([hidden])');
    const replaced = (await sheetIn(page)).puzzles;
    assert.notDeepEqual(replaced, puzzles);
    await page.click('#keep-sheet');
    ({ puzzles } = await sheetIn(page));
    assert.deepEqual(puzzles, replaced);
  }
  const code = await textOf(page, '[name="code"]');
  assert.deepEqual(puzzlesOf({ code }), puzzles);
  await assertCopies(demo, { element: 'sheet', code, 'per-page': '2' });
});

test('a bad count, list or code leaves nothing to copy, and says why', async () => {
  await visit('build.html?kind=sheet&start-size=few');
  for (const [name, text, reason] of [
    ['count', '49', /48/],
    ['puzzles', 'square:xox', /1/],
    ['code', '08N6-J9CH-523S-50WW', /code/],
  ]) {
    await fill(page, `[name="${name}"]`, text);
    await waitForText(page, '#verdict p', reason);
    assert.equal(await textOf(page, '#verdict strong'), 'Not a sheet yet', name);
    assert.ok(await page.$('#snippets[hidden]'), name);
  }
});

test('a course is kept over a reload, and copied', async () => {
  await visit('build.html?want=puzzle');
  await page.click('[value="course"]');
  await fill(page, '[name="puzzles"]', 'cross\n\nplus\n');
  await waitForText(page, '#verdict', /2 levels/);
  await page.reload();
  await gameIn(page);
  const ids = await page.$eval('peg-solitaire-course', ({ levels }) => levels.map(({ id }) => id));
  assert.deepEqual(ids, ['cross', 'plus']);
  await assertCopies(demo, { element: 'course', puzzles: 'cross;plus' });
});

test('practice is kept over a reload, and copied with no setting of another kind', async () => {
  await visit('build.html?kind=course&puzzles=cross&practice-url=https://example.org/more');
  await page.click('[value="practice"]');
  await fill(page, '[name="heading"]', 'More pegs');
  await waitForText(page, '#verdict', /Each of its puzzles/);
  await page.reload();
  await gameIn(page);
  assert.ok(await page.$('peg-solitaire-practice[heading="More pegs"]'));
  await assertCopies(demo, { element: 'practice', heading: 'More pegs' });
});

test('a bad or unsolvable entry of a course is named, and leaves nothing to copy', async () => {
  await visit('build.html?kind=course');
  for (const entry of ['crass', 'square:xoox']) {
    await fill(page, '[name="puzzles"]', `cross\n${entry}`);
    await waitForText(page, '#verdict', /Entry 2/);
    assert.ok(await page.$('#snippets[hidden]'));
  }
});
