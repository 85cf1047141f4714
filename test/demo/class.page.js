// The whole loop: a teacher gives a sheet out, a pupil hands in, and the teacher marks it.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { generateSheet, legalJumps, play, solve } from '../../dist/engine.js';
import { browserName } from '../support/browser.js';
import { fill, hostDemo, pegsOnShow, textOf, unfold, waitForText } from '../support/demo-site.js';
import { Widget } from '../support/host-widget.js';
import { madeUpSheet } from '../support/made-up-class.js';
import { until } from '../support/until.js';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

const inSheet = (selector) => until(() => page.$(`peg-solitaire-sheet >>> ${selector}`));

async function scan(options) {
  const { data, width, height } = PNG.sync.read(Buffer.from(await page.screenshot(options)));
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

async function giveOut(query) {
  await demo.visit(`sheets.html?${query}`);
  await page.waitForFunction(() => location.search.includes('code='));
  await page.click('#give-sheet');
  return until(() => textOf(page, '#pupils-link'));
}

const chromiumOnly = { skip: browserName !== 'chromium' && 'It takes print styles.' };

test('the printed page and Present carry the pupils’ link', chromiumOnly, async () => {
  const link = await giveOut('seed=class&heading=Année%205');
  await (await inSheet('[data-action=present]')).click();
  await inSheet('.qr-button');
  assert.equal(await until(() => scan({ captureBeyondViewport: false })), link);
  await (await inSheet('[data-action=closePresentation]')).click();

  const viewport = page.viewport();
  // The top of a page of A4, at 192 dots to the inch.
  await page.setViewport({ width: 680, height: 400, deviceScaleFactor: 2 });
  await page.emulateMediaType('print');
  assert.equal(await scan({ clip: { x: 0, y: 0, width: 680, height: 400 } }), link);
  await page.emulateMediaType();
  await page.setViewport(viewport);
  const pdf = Buffer.from(await page.pdf({ format: 'Letter' })).toString('latin1');
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2);
});

test('Present leaves the game’s corner buttons free', async () => {
  const viewport = page.viewport();
  await page.setViewport({ width: 1280, height: 600 });
  await giveOut('seed=class');
  await (await inSheet('[data-action=present]')).click();
  await inSheet('.qr-button');
  const game = new Widget(page.mainFrame(), await inSheet('dialog peg-solitaire'));
  for (const action of ['howToPlay', 'menu']) {
    await game.press(action);
    await until(() => game.has(`[data-action=${action}][aria-expanded=true]`), action);
  }
  await (await inSheet('[data-action=closePresentation]')).click();
  await page.setViewport(viewport);
});

test('a pupil’s work is marked on a page that shows another sheet', async () => {
  await giveOut('seed=loop&count=2&start-size=few');
  await page.click('[name="hints"]');
  await page.goto(await textOf(page, '#pupils-link'));
  await (await inSheet('[data-action=play-1]')).click();
  const [{ solution }] = generateSheet({ seed: 'loop', count: 2, startSize: 'few' });
  const game = await inSheet('peg-solitaire');
  await game.evaluate((element) => element.ready);
  assert.equal(await game.$('>>> [data-action=hint]'), null);
  await game.evaluate(
    (element, jumps) => jumps.forEach(({ from, to }) => element.jump(from, to)),
    solution,
  );
  await page.reload();
  await (await inSheet('[data-action=myWork]')).click();
  await (await inSheet('.hand-in input')).type('<i>Ann</i>\n');
  const text = await (await inSheet('.hand-in textarea')).evaluate(({ value }) => value);

  const stray = madeUpSheet({ seed: 'other', count: 1 }).handIn('Bo', []);
  await demo.visit('sheets.html?seed=else');
  // A sheet that came after the answers would have them marked twice.
  await page.waitForFunction(() => location.search.includes('code='));
  await fill(page, '#answers', `Hello\n${text}\n${stray}`);
  await waitForText(page, '#marks', /<i>Ann<\/i>1 of 2.*Solved in \d+ move.*par.*No answer/);
  assert.match(await textOf(page, '#marks-status'), /Challenge 2 was the hardest/);
  await page.click('#marks .solved');
  await page.waitForSelector('#answer[open] peg-solitaire');
  await page.keyboard.press('Escape');

  assert.match(await textOf(page, '#doubts'), /another sheet.*Bo/);
  await page.click('#doubts button');
  await waitForText(page, '#marks', /Bo0 of 1/);
  await page.click('#clear-answers');
});

test('a pupils’ link that is cut off before its code says so', async () => {
  const link = await giveOut('seed=cut');
  const ends = [link.indexOf('&'), link.indexOf('controls') + 3, link.indexOf('code=') + 5];
  const released = 'embed.html?element=sheet&controls=play&storage=game&co';
  for (const cut of [...ends.map((end) => link.slice(0, end)), released]) {
    await demo.visit(cut);
    assert.match(await page.$eval('main', ({ innerText }) => innerText), /link is cut off/);
    assert.equal(await page.$('peg-solitaire-sheet'), null);
  }
});

test('a lost hand-in opens on the jump that lost it', async () => {
  const { challenges, handIn } = madeUpSheet({ seed: 'class', count: 1, startSize: 10 });
  const [{ puzzle, solution }] = challenges;
  const losingAfter = (jumps) =>
    legalJumps(play(puzzle, jumps)).find((jump) => !solve(play(puzzle, [...jumps, jump])).solution);
  const good = solution.map((_, i) => solution.slice(0, i + 2)).find(losingAfter);
  const bad = losingAfter(good);
  await demo.visit('sheets.html');
  await fill(page, '#answers', handIn('Ann', [{ jumps: [...good, bad] }]));
  await waitForText(page, '#marks', new RegExp(`Lost at jump ${good.length + 1}`));
  await page.locator('#marks .unfinished').click();
  const jump = `${bad.from} → ${bad.to}`;
  assert.equal(
    await textOf(page, '#answer .lost'),
    `Jump ${good.length + 1}, ${jump}, lost the game.`,
  );
  await until(async () => (await pegsOnShow(page).catch(() => 0)) === 10 - good.length);
  assert.ok(
    (
      await page.$eval('#answer peg-solitaire >>> [aria-current=step]', (item) => item.textContent)
    ).includes(jump),
  );
  await page.keyboard.press('Escape');
  await page.click('#clear-answers');
});

test('the teacher says which columns are the name, and that holds for more rows', async () => {
  const [{ solution }] = generateSheet({ seed: 'names', count: 1 });
  const jumps = solution.map(({ from, to }) => `${from}-${to}`).join(' ');
  const untilNames = (...wanted) =>
    until(async () => {
      const names = await page.$$eval('#marks tbody th', (all) => all.map((it) => it.textContent));
      return `${names}` === `${wanted}`;
    });
  const table = `Partner’s name\tName\tSurname\tQ1\nBo\tAnn\tLee\t${jumps}`;
  await demo.visit('sheets.html?seed=names&count=1');
  await fill(page, '#answers', table);
  await untilNames('Row 2');
  assert.match(await textOf(page, '#names'), /Partner’s name\s+Bo\s+Name\s+Ann\s+Surname\s+Lee/);
  for (const column of [1, 2]) await page.click(`#names [value="${column}"]`);
  await untilNames('Ann Lee');

  await fill(page, '#answers', `${table}\nAnn\tBo\tKay\t${jumps}`);
  await untilNames('Ann Lee', 'Bo Kay');
  await page.reload();
  await untilNames('Ann Lee', 'Bo Kay');
  await fill(page, '#answers', `Name\tPartner\tQ1\nCy\tDi\t${jumps}`);
  await untilNames('Row 2');
  await page.click('#clear-answers');
});

test('a seed that is typed as the code is named', async () => {
  await demo.visit('sheets.html');
  await page.type('#code', 'k7m2x9qd\n');
  await waitForText(page, '#code-fault', /seed/);
});

test('the Build page keeps the work of a sheet for pupils, and links to it alone', async () => {
  await demo.visit('build.html?want=sheet');
  await unfold(page);
  await page.select('[name="controls"]', 'play');
  assert.match(await textOf(page, '#tag'), /controls="play" storage="game"/);
  assert.match(await textOf(page, '#link'), /embed\.html\?element=sheet/);
});

test('the sheet that Back brings after a failed one can be marked against', async () => {
  await demo.visit('sheets.html?board=triangle&start-size=3&count=2&seed=a');
  // Until the first sheet is made, there is none to go back to.
  await page.waitForFunction(() => location.search.includes('code='));
  await (await inSheet('select[name=count]')).select('48');
  await (await inSheet('[data-action=makeSheet]')).click();
  await (await inSheet('[data-action=lastSheet]')).click();
  const [{ solution }] = generateSheet({ board: 'triangle', startSize: 3, count: 2, seed: 'a' });
  await fill(page, '#answers', `Ann\t${solution.map(({ from, to }) => `${from}-${to}`)}`);
  await waitForText(page, '#marks', /Solved in/);
  await page.click('#clear-answers');
});
