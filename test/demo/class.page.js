// The whole loop: a teacher gives a sheet out, a pupil hands in, and the teacher marks it.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { generateSheet, legalJumps, play, solve } from '../../dist/engine.js';
import { browserName } from '../support/browser.js';
import {
  clearAnswers,
  fill,
  hostDemo,
  pegsOnShow,
  textOf,
  waitForText,
} from '../support/demo-site.js';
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
  await demo.visit(`sheets.html?job=give&${query}`);
  await page.waitForFunction(() => location.search.includes('code='));
  await page.click('#give-sheet');
  return until(() => textOf(page, '#pupils-link'));
}

const chromiumOnly = { skip: browserName !== 'chromium' && 'It takes print styles.' };

test('the printed page and Present carry the pupils’ link', chromiumOnly, async () => {
  const link = await giveOut('seed=class&heading=Année%205');
  assert.equal(await (await inSheet('[data-action=makeSheet]')).isVisible(), false);
  await (await inSheet('[data-action=present]')).click();
  const code = await inSheet('.qr-button');
  assert.equal(await until(() => scan({ captureBeyondViewport: false })), link);
  // Behind the enlarged code, the challenge stays as it is.
  await code.click();
  await page.keyboard.press('PageDown');
  await code.click();
  assert.match(await (await inSheet('.titles')).evaluate((one) => one.textContent), /1 of 4/);
  await (await inSheet('[data-action=closePresentation]')).click();

  const viewport = page.viewport();
  // The top of a page of A4, at 192 dots to the inch.
  await page.setViewport({ width: 680, height: 400, deviceScaleFactor: 2 });
  await page.emulateMediaType('print');
  assert.equal(await scan({ clip: { x: 0, y: 0, width: 680, height: 400 } }), link);
  assert.equal(
    await (await inSheet('.scan')).evaluate((it) => it.offsetHeight && it.innerText.trim()),
    'Scan to play on a tablet',
  );
  await page.emulateMediaType();
  await page.setViewport(viewport);
  const pdf = Buffer.from(await page.pdf({ format: 'Letter' })).toString('latin1');
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2);
});

test('the enlarged QR code shows the way back, and Escape takes it too', async () => {
  await giveOut('seed=class');
  await (await inSheet('[data-action=present]')).click();
  for (const goBack of [(close) => close.click(), () => page.keyboard.press('Escape')]) {
    await (await inSheet('.qr-button')).click();
    const close = await inSheet('.qr-button[aria-pressed=true] > span');
    assert.equal(await close.evaluate(({ innerText }) => innerText), 'Close');
    assert.ok(await close.isIntersectingViewport({ threshold: 1 }));
    await goBack(close);
    await inSheet('dialog[open] .qr-button[aria-pressed=false]');
  }
  await (await inSheet('[data-action=closePresentation]')).click();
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
  await page.click('[name="pupils"]');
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
  await demo.visit('sheets.html?job=mark&seed=else');
  await fill(page, '#answers', `Hello\n${text}\n${stray}`);
  await waitForText(page, '#marks', /<i>Ann<\/i>\s*1 of 2[^]*Solved in \d+ move[^]*No answer/);
  assert.match(await textOf(page, '#marks-status'), /^1 pupil marked against/);
  await page.click('#marks .solved');
  await page.waitForSelector('#answer[open] peg-solitaire');
  await page.keyboard.press('Escape');

  assert.match(await textOf(page, '#doubts'), /another sheet.*Bo/);
  await page.click('#doubts button');
  await waitForText(page, '#marks', /Bo\s*0 of 1/);
  await clearAnswers(page, 'dismiss');
  assert.match(await textOf(page, '#answers'), /^Hello/);
  await clearAnswers(page);
  assert.equal(await textOf(page, '#answers'), '');
});

test('Back closes an answer that is open on the board', async () => {
  const { challenges, handIn } = madeUpSheet({ seed: 'back', count: 1, startSize: 5 });
  await demo.visit('sheets.html?seed=back');
  await page.waitForFunction(() => location.search.includes('code='));
  await page.click('#start-again');
  await page.click('#jobs label:last-child');
  await fill(page, '#answers', handIn('Ann', [{ jumps: challenges[0].solution }]));
  await page.locator('#marks .solved').click();
  await page.waitForSelector('#answer[open] peg-solitaire');
  await page.goBack();
  await page.waitForSelector('#answer:not([open])');
  await page.click('#jobs label:last-child');
  await clearAnswers(page);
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

test('a lost game opens on the jump that lost it, be it handed in or typed', async () => {
  const { challenges, handIn } = madeUpSheet({ seed: 'class', count: 1, startSize: 10 });
  const [{ puzzle, solution }] = challenges;
  const losingAfter = (jumps) =>
    legalJumps(play(puzzle, jumps)).find((jump) => !solve(play(puzzle, [...jumps, jump])).solution);
  const good = solution.map((_, i) => solution.slice(0, i + 2)).find(losingAfter);
  const bad = losingAfter(good);
  const jumps = [...good, bad];
  const jump = `${bad.from} → ${bad.to}`;
  await demo.visit('sheets.html?job=mark&seed=class&count=1&start-size=10');
  for (const text of [
    handIn('Ann', [{ jumps }]),
    `Ann\t${jumps.map(({ from, to }) => from + to)}`,
  ]) {
    await fill(page, '#answers', text);
    await page.waitForSelector('#results', { visible: true });
    assert.match(await textOf(page, '#marks'), new RegExp(`Lost at jump ${jumps.length}`));
    await page.locator('#marks .unfinished').click();
    assert.equal(
      await textOf(page, '#answer .verdict'),
      `Jump ${jumps.length}, ${jump}, lost the game.`,
    );
    await until(async () => (await pegsOnShow(page).catch(() => 0)) === 10 - good.length);
    const step = await page.$('#answer peg-solitaire >>> [aria-current=step]');
    assert.ok((await step.evaluate(({ textContent }) => textContent)).includes(jump));
    await page.keyboard.press('Escape');
    await clearAnswers(page);
  }
});

test('a laptop shows whole names and eight challenges, and says when there are more', async () => {
  const names = ['Christopher Featherstonehaugh-Cholmondeley', 'María de los Ángeles Fernández'];
  for (const count of [8, 12]) {
    const { challenges, handIn } = madeUpSheet({ seed: 'wide', count, startSize: 5 });
    const work = challenges.map(({ solution }) => ({ jumps: solution, aided: true }));
    await demo.visit('sheets.html?job=mark&count=1');
    await fill(page, '#answers', names.map((name) => handIn(name, work)).join('\n'));
    await page.waitForSelector('#marks button', { visible: true });
    const { hidden, brokenWords } = await page.$eval('.scroller', (scroller) => {
      const texts = [...scroller.querySelectorAll('tbody th')].map((cell) => cell.lastChild);
      const isBroken = (text, { index, 0: word }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      };
      return {
        hidden: scroller.scrollWidth - scroller.clientWidth,
        brokenWords: texts.flatMap((text) =>
          [...text.data.matchAll(/\p{L}+/gu)].filter((word) => isBroken(text, word)),
        ),
      };
    });
    assert.deepEqual([brokenWords, hidden > 0], [[], count > 8]);
    await page.waitForSelector('#more', count > 8 ? { visible: true } : { hidden: true });
    await clearAnswers(page);
  }
});

test('answers that come before the sheet is made are marked once', async () => {
  const { handIn } = madeUpSheet({ seed: 'early', count: 1 });
  await demo.visit('sheets.html?count=1');
  await page.waitForFunction(() => location.search.includes('code='));
  const first = await page.evaluate(() => location.search);
  await page.evaluate(
    (text) => {
      window.markings = 0;
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        if (JSON.stringify(request).includes('PEGWORK')) window.markings++;
        postMessage.call(this, request);
      };
      const { shadowRoot } = document.querySelector('peg-solitaire-sheet');
      const count = shadowRoot.querySelector('[name=count]');
      count.value = '48';
      count.dispatchEvent(new Event('change'));
      shadowRoot.querySelector('[data-action=makeSheet]').click();
      Object.assign(document.querySelector('#answers'), { value: text }).dispatchEvent(
        new Event('input'),
      );
    },
    handIn('Ann', []),
  );
  await page.waitForFunction((first) => location.search !== first, {}, first);
  await page.click('[value="mark"]');
  await waitForText(page, '#marks-status', /1 pupil/);
  await waitForText(page, '#marks', /par/);
  assert.equal(await page.evaluate(() => window.markings), 1);
  await clearAnswers(page);
});

test('the page makes the pupils’ QR code once', chromiumOnly, async () => {
  await page.coverage.startJSCoverage({ includeRawScriptCoverage: true, resetOnNavigation: false });
  await giveOut('seed=once&count=1');
  await page.select('[name="per-page"]', '2');
  const calls = (await page.coverage.stopJSCoverage())
    .flatMap(({ rawScriptCoverage }) => rawScriptCoverage.functions)
    .filter(({ functionName }) => functionName === 'printableQrCode')
    .reduce((sum, { ranges }) => sum + ranges[0].count, 0);
  assert.equal(calls, 1);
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
  await demo.visit('sheets.html?job=mark&seed=names&count=1');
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
  await clearAnswers(page);
});

test('a seed that is typed as the code is named', async () => {
  await demo.visit('sheets.html');
  await page.type('#code', 'k7m2x9qd\n');
  await waitForText(page, '#code-fault', /seed/);
});

test('the sheet that Back brings after a failed one can be marked against', async () => {
  await demo.visit('sheets.html?board=triangle&start-size=3&count=2&seed=a');
  // Until the first sheet is made, there is none to go back to.
  await page.waitForFunction(() => location.search.includes('code='));
  await (await inSheet('select[name=count]')).select('48');
  await (await inSheet('[data-action=makeSheet]')).click();
  await (await inSheet('[data-action=lastSheet]')).click();
  const [{ solution }] = generateSheet({ board: 'triangle', startSize: 3, count: 2, seed: 'a' });
  await page.click('[value="mark"]');
  await fill(page, '#answers', `Ann\t${solution.map(({ from, to }) => `${from}-${to}`)}`);
  await waitForText(page, '#marks', /Solved in/);
  await clearAnswers(page);
});
