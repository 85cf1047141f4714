// An editor's daily on the Build page: its calendar, its specials and its paper.

import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { check, dailyPuzzle, parsePuzzle } from '../../dist/engine.js';
import { fill, gameIn, hostDemo, textOf, unfold, waitForText } from '../support/demo-site.js';
import { until } from '../support/until.js';

const SERIES = { seed: 'gazette', since: '2099-01-05' };
const ADDRESS = `build.html?want=series&${new URLSearchParams(SERIES)}`;

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

const previewBecomes = (puzzle) => until(async () => (await gameIn(page)).puzzle === puzzle);

test('opens on a daily, with few fields in sight', async () => {
  await demo.visit('build.html');
  await page.waitForSelector('peg-solitaire-daily');
  const fields = await page.$$eval(
    'input:not([type=radio]), select, textarea:not([readonly])',
    (all) =>
      all.filter((one) => !one.closest('[hidden], details:not([open])')).map(({ name }) => name),
  );
  assert.deepEqual(fields, ['heading', 'board', 'since']);
});

test('previews a series that has not begun, warns of that, and copies no date', async () => {
  await demo.visit(ADDRESS);
  await previewBecomes(dailyPuzzle({ ...SERIES, date: SERIES.since }).puzzle);
  await waitForText(page, '#copy-warning', /Until Monday.* 5 January 2099/);
  await page.click('[data-date="2099-01-09"]');
  await previewBecomes(dailyPuzzle({ ...SERIES, date: '2099-01-09' }).puzzle);
  assert.doesNotMatch(await textOf(page, '#tag'), / date=/);
  await fill(page, '[name="since"]', '0026-12-01');
  await waitForText(page, '#verdict', /2000 or later/);
});

test('a day is replaced by a special, which a reload keeps and the teaser shares', async () => {
  await demo.visit(ADDRESS);
  await unfold(page);
  await page.click('[data-date="2099-01-06"]');
  await fill(page, '#special-puzzle', 'square:xoox');
  await page.click('#use-special');
  await waitForText(page, '#special-puzzle-fault', /no solution/);
  await fill(page, '#special-puzzle', 'Pyramid');
  await fill(page, '#special-title', 'Kings');
  await page.click('#use-special');
  await previewBecomes(parsePuzzle('pyramid'));
  await fill(page, '#teaser-href', '/pegs');
  await page.reload();
  await page.waitForSelector('.special[data-date="2099-01-06"]');
  for (const id of ['#tag', '#teaser-tag'])
    assert.match(await textOf(page, id), / specials="2099-01-06 pyramid Kings"/);

  await fill(page, '[name="specials"]', '2099-01-07 square:xoox');
  await waitForText(page, '#copy-warning', /2099-01-07.*no solution/);
});

test('a week is printed and saved, 45 mm wide, with its solutions apart', async () => {
  await demo.visit(ADDRESS);
  await unfold(page);
  await page.evaluate(() => {
    window.print = () => (window.hasPrinted = true);
    URL.createObjectURL = (blob) => ((window.saved = blob), '#saved');
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.click('#print-days');
  await page.waitForFunction(() => window.hasPrinted, { polling: 10 });
  assert.deepEqual(
    await page.$$eval('#edition > *', (all) => all.map((one) => one.children.length)),
    [7, 7],
  );

  await page.click('#save-days');
  await page.waitForFunction(() => window.saved, { polling: 10 });
  const bytes = await page.evaluate(async () => [
    ...new Uint8Array(await window.saved.arrayBuffer()),
  ]);
  const files = unzipSync(Uint8Array.from(bytes));
  const { puzzle, par } = dailyPuzzle({ ...SERIES, date: '2099-01-11' });
  const [picture, key] = ['', '-solution'].map((end) =>
    strFromU8(files[`2099-01-11-no-7${end}.svg`]),
  );
  assert.equal(Object.keys(files).length, 14);
  assert.match(picture, new RegExp(`width="45mm".*No\\. 7 · par ${par}.*11 January 2099`));
  assert.doesNotMatch(picture, /[a-g]\d-[a-g]\d/);
  const moves = [...key.matchAll(/>([a-g\d, -]+)<\/text>/g)].map(([, line]) => line).join('');
  assert.deepEqual(check(puzzle, moves), { solved: true, pegsLeft: 1, moves: par });

  await fill(page, '#to', '2199-01-01');
  await page.click('#print-days');
  await waitForText(page, '#paper-status', /at most 366/);
});

test('what was set for a daily is still there after a look at a sheet, and a reload', async () => {
  await demo.visit(ADDRESS);
  const tag = await textOf(page, '#tag');
  await page.click('[value="sheet"]');
  await page.click('#shuffle');
  await page.select('#source [name="board"]', 'triangle');
  await page.reload();
  await page.click('[value="series"]');
  assert.equal(await textOf(page, '#tag'), tag);
});

test('the time zones go by today’s names', async () => {
  await demo.visit('build.html');
  assert.match(
    await page.$eval('[name="time-zone"]', ({ textContent }) => textContent),
    /Kolkata.*Kyiv/,
  );
});

test('a published daily is opened again from its tag', async () => {
  await demo.visit('build.html');
  await unfold(page);
  await fill(
    page,
    '#published',
    '<peg-solitaire-daily seed="gazette" specials="2030-12-25 pyramd"></peg-solitaire-daily>',
  );
  await Promise.all([page.waitForNavigation(), page.click('#reopen')]);
  await waitForText(page, '#specials-fault', /pyramd/);
  assert.match(await textOf(page, '#tag'), /since="2026-12-01" seed="gazette"/);
});
