import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, describe, test } from 'node:test';
import axe from 'axe-core';
import { generateSheet, shortest } from '../../dist/engine.js';
import { browserName } from '../support/browser.js';
import {
  CAN_SET_DEVICE_SCHEME,
  clearAnswers,
  fill,
  hostDemo,
  pegsOnShow,
  setDeviceScheme,
  textOf,
  waitForText,
} from '../support/demo-site.js';
import { until } from '../support/until.js';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

const goTo = (job) => page.click(`[name="job"][value="${job}"]`);

test('Sheets makes the sheet and the look in its address, and a heading leaves it as it is', async () => {
  await demo.visit('sheets.html?seed=class&count=3&look=flat&labels=off');
  await page.type('[name="heading"]', '<b>Year 4</b>\n');
  await goTo('give');
  await page.click('[name="solutions"]');
  const sheet = await page.$eval('peg-solitaire-sheet', async (sheet) => {
    await sheet.ready;
    const { challenges, solutions, shadowRoot } = sheet;
    return { challenges, solutions, text: shadowRoot.textContent };
  });
  assert.deepEqual(sheet.challenges, generateSheet({ seed: 'class', count: 3 }));
  assert.equal(sheet.solutions, 'none');
  assert.match(sheet.text, /<b>Year 4<\/b>/);
  assert.ok(await page.$('peg-solitaire-sheet >>> .flat.labels-off'));
});

const SHOWN = 'peg-solitaire-sheet:not(.behind)';
const address = async () =>
  Object.fromEntries(new URLSearchParams(await page.evaluate(() => location.search)));
const sheets = () =>
  page.$$eval('peg-solitaire-sheet', async (all) => {
    await Promise.all(all.map((sheet) => sheet.ready));
    return all.map(({ sheetCode: code, heading, solutions, perPage, lang, challenges }) => {
      const puzzles = challenges.map(({ puzzle }) => puzzle);
      return { code, heading, solutions, perPage, lang, puzzles };
    });
  });
const sheet = async () => (await sheets())[0];
const untilSheet = (isWanted) => until(async () => isWanted(await sheet()) && sheet());
const back = () => page.evaluate(() => history.back());
const pagesPrinted = async () =>
  Buffer.from(await page.pdf())
    .toString('latin1')
    .match(/\/Type\s*\/Page\b/g).length;

async function open(query) {
  await demo.visit(`sheets.html?${query}`);
  return sheet();
}

async function pressForNewSheet(action) {
  const { code } = await sheet();
  await page.focus(`${SHOWN} >>> [data-action="${action}"]`);
  await page.keyboard.press('Enter');
  return untilSheet((now) => now.code !== code);
}

test('the three jobs lead the page, each shows only its own, and a reload stays in it', async () => {
  const onShow = () =>
    page.$$eval('#sheets, #make-levels, #print, #give-sheet, #answers, #code', (all) =>
      all.filter((one) => one.offsetHeight).map(({ id }) => id),
    );
  const { code } = await open('count=1');
  assert.deepEqual(await onShow(), ['sheets', 'make-levels', 'code']);
  await goTo('give');
  assert.deepEqual(await onShow(), ['print', 'give-sheet', 'sheets']);
  await page.keyboard.press('ArrowRight');
  await page.reload();
  assert.equal((await sheet()).code, code);
  assert.deepEqual(await onShow(), ['answers', 'code']);
  await waitForText(page, '#against', new RegExp(code));

  const other = await open('count=2&job=mark');
  await page.type('#code', `sheets.html?code=${code}&job=give\n`);
  await untilSheet((now) => now.code !== other.code);
  assert.deepEqual(await onShow(), ['answers', 'code']);
});

test('a reload keeps the sheet, and Back undoes each new sheet or challenge', async () => {
  const first = await open('start-size=5&count=2');
  assert.deepEqual(await address(), { code: first.code });
  const second = await pressForNewSheet('makeSheet');
  const replaced = await pressForNewSheet('replace-2');
  await page.reload();
  assert.deepEqual(await sheet(), replaced);
  for (const earlier of [second, first]) {
    await back();
    assert.deepEqual(await untilSheet(({ code }) => code === earlier.code), earlier);
  }
});

test('the controls agree with the paper after Back, and after a bad address', async () => {
  const controls = () =>
    page.$$eval('.setting:not([type=radio], [name=pupils])', (all) =>
      Object.fromEntries(
        all.map((one) => [one.name, one.type === 'checkbox' ? one.checked : one.value]),
      ),
    );
  await open('count=1&per-page=3&solutions=perhaps');
  const plain = { heading: '', 'per-page': '', lang: '', solutions: true };
  assert.deepEqual(await controls(), plain);
  await pressForNewSheet('makeSheet');
  await page.type('[name="heading"]', 'Week 2');
  await page.select('[name="lang"]', 'de');
  await goTo('give');
  await page.select('[name="per-page"]', '1');
  await page.click('[name="solutions"]');
  const chosen = await sheet();
  assert.deepEqual(
    [chosen.heading, chosen.perPage, chosen.lang, chosen.solutions],
    ['Week 2', '1', 'de', 'none'],
  );

  await demo.visit('icon.svg');
  await page.goBack();
  assert.deepEqual(await sheet(), chosen);
  assert.deepEqual(await controls(), {
    heading: 'Week 2',
    'per-page': '1',
    lang: 'de',
    solutions: false,
  });
  await back();
  assert.equal((await untilSheet(({ code }) => code !== chosen.code)).solutions, null);
  assert.deepEqual(await controls(), plain);
});

test('a typed code opens its sheet, and a slip loses nothing', async () => {
  const wanted = await open('count=2');
  const other = await open('count=1');
  await page.type('#code', `${wanted.code.slice(0, -1)}\n`);
  assert.match(await textOf(page, '#code-fault'), /not a sheet’s code/);
  assert.deepEqual(await sheet(), other);
  await page.keyboard.type(`${wanted.code.at(-1).toLowerCase()}\n`);
  assert.deepEqual(await sheet(), wanted);
});

test('a typed code drops the last sheet’s heading, and a link brings its own', async () => {
  const wanted = await open('count=2&heading=Week 1');
  const link = await page.evaluate(() => location.href);
  await open('count=1&heading=Week 2');
  await page.type('#code', `${wanted.code}\n`);
  assert.deepEqual(await sheet(), { ...wanted, heading: null });
  await fill(page, '#code', link);
  await page.type('#code', '\n');
  assert.deepEqual(await sheet(), wanted);
  await page.type('#code', 'sheets.html?code=AB\n');
  assert.match(await textOf(page, '#code-fault'), /whole link/);
  assert.deepEqual(await sheet(), wanted);
});

test('three levels take choices not yet applied, and the language of the paper', async () => {
  await open('start-size=6&count=1&heading=W2&lang=de');
  await page.select(`${SHOWN} >>> .fields select`, 'triangle');
  await page.click('#make-levels');
  await page.waitForSelector('#levels', { visible: true });
  const headings = async () => (await sheets()).map(({ heading }) => heading);
  const holes = (await sheets()).map(({ puzzles }) => puzzles[0].match(/[xo]/g).length);
  assert.deepEqual(holes, [15, 15, 15]);
  assert.deepEqual(await headings(), ['W2 – Basis', 'W2 – Standard', 'W2 – Erweiterung']);
  await page.$eval('[name="heading"]', (field) => field.select());
  await page.type('[name="heading"]', 'Owls');
  await page.select('[name="lang"]', 'es');
  assert.deepEqual(await headings(), ['Owls', 'W2 – Estándar', 'W2 – Ampliación']);
});

test('typed puzzles make a sheet, and a bad one is named', async () => {
  const before = await open('count=1');
  await page.click('#start-again + details summary');
  await page.click('#add-shown');
  await page.type('#puzzles', '\ncros');
  await page.click('#add-shown + button');
  await waitForText(page, '#puzzles-fault', /Entry 2/);
  assert.deepEqual(await sheet(), before);
  await page.type('#puzzles', 's');
  await page.click('#add-shown + button');
  const { code, puzzles } = await untilSheet((now) => now.puzzles.length === 2);
  assert.equal(puzzles[0], before.puzzles[0]);
  assert.deepEqual(await address(), { code });
});

test('three levels are made, kept and printed together', async () => {
  const single = await open('start-size=6&count=2&heading=Week 2&solutions=none');
  await page.click('#make-levels');
  await page.waitForSelector('#levels', { visible: true });
  await page.click('[value="extension"]');
  await page.type('[name="heading"]', '!');
  const three = await sheets();
  assert.deepEqual(
    three.map(({ puzzles }) => puzzles[0].match(/x/g).length),
    [4, 6, 8],
  );
  assert.deepEqual(
    three.map(({ heading }) => heading.replace('!', '')),
    ['Week 2 – Support', 'Week 2 – Core', 'Week 2 – Extension'],
  );
  assert.deepEqual(
    three.map(({ heading }) => heading.includes('!')),
    [false, false, true],
  );
  await page.reload();
  assert.deepEqual(await sheets(), three);

  await page.evaluate(() => (window.print = () => (window.isPrinted = true)));
  await goTo('give');
  await page.click('#print');
  await page.waitForFunction(() => window.isPrinted);
  if (browserName === 'chromium') assert.equal(await pagesPrinted(), 3);

  await goTo('mark');
  const [{ solution }] = generateSheet({ code: three[2].code });
  await fill(
    page,
    '#answers',
    `Pupil A,${solution.map(({ from, to }) => `${from}-${to}`).join(' ')}`,
  );
  await waitForText(page, '#marks', /Solved in/);
  if (browserName === 'chromium') assert.equal(await pagesPrinted(), 3);
  await page.click('[value="core"]');
  await waitForText(page, '#marks-status', /core sheet/);
  assert.doesNotMatch(await textOf(page, '#marks'), /Solved in/);
  await clearAnswers(page);
  await back();
  await until(async () => (await sheets()).length === 1);
  assert.deepEqual(await sheet(), single);
});

describe('Mark answers', () => {
  const [one, two] = generateSheet({ seed: 'marks', count: 2, startSize: 6 }).map(({ puzzle }) => {
    const { solution, moves } = shortest(puzzle);
    return { moves, jumps: solution.map(({ from, to }) => `${from}-${to}`) };
  });
  const TABLE = [
    'Name;Challenge 1;Challenge 2',
    `<b>Élève A</b>;${one.jumps};${two.jumps}`,
    `=Pupil B;${[...one.jumps.slice(0, 2), one.jumps[1]]};`,
  ].join('\r\n');
  const folder = mkdtempSync(join(tmpdir(), 'peg-solitaire-'));
  const rows = () =>
    page.$$eval('#marks tbody tr', (all) =>
      all.map(({ cells }) => [...cells].map((it) => it.textContent.trim())),
    );

  async function upload(name, bytes) {
    writeFileSync(join(folder, name), bytes);
    await (await page.$('#answers-file')).uploadFile(join(folder, name));
  }

  before(async () => {
    await open('seed=marks&count=2&start-size=6&job=mark');
    await upload('answers.csv', Buffer.from(TABLE, 'latin1'));
    await waitForText(page, '#marks', /par \d[^]*par \d/);
  });
  after(() => rmSync(folder, { recursive: true }));

  test('shows moves against par, and keeps names over a reload but out of the address', async () => {
    const [a, b] = await rows();
    assert.deepEqual(a.slice(0, 3), ['<b>Élève A</b>', '2 of 2', `★ Solved in ${one.moves} moves`]);
    assert.match(b[2], /Wrong at jump 3/);
    await page.reload();
    await waitForText(page, '#marks', /par \d[^]*par \d/);
    assert.deepEqual(await rows(), [a, b]);
    assert.deepEqual(Object.keys(await address()).sort(), ['code', 'job']);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Pupil/);
  });

  test('opens a wrong jump on the board, by keyboard', async () => {
    await page.focus('#marks .wrong');
    await page.keyboard.press('Enter');
    await until(async () => (await pegsOnShow(page).catch(() => 0)) === 4);
    assert.equal(await textOf(page, '#answer .verdict'), 'Wrong at jump 3');
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => document.activeElement.matches('#marks .wrong'));
  });

  test('copies the marks, with a name that stays text', async () => {
    await page.evaluate(() => (navigator.clipboard.writeText = (text) => (window.copied = text)));
    await page.click('#copy-marks');
    const lines = (await page.evaluate(() => window.copied)).split('\n');
    assert.equal(lines[2], "'=Pupil B\t0\tWrong at jump 3\tNo answer");
  });

  test('refuses a workbook, and keeps the marks', async () => {
    await upload('answers.xlsx', 'PK\x03\x04');
    await waitForText(page, '#answers-fault', /workbook/);
    assert.equal((await rows()).length, 2);
  });

  test('says why a table cannot be marked', async () => {
    await upload('open.csv', 'Name,Q1\nAnn,"d2-d4\nBo,d2-d4');
    await waitForText(page, '#answers-fault', /Row 2 has a quotation mark/);
    assert.ok(await page.$('#results[hidden]'));
    // The browser decodes this, and Windows-1252 has an apostrophe that Latin-1 lacks.
    await upload('again.csv', Buffer.from(TABLE.replace('=Pupil B', 'O\x92Neill'), 'latin1'));
    await waitForText(page, '#marks', /O’Neill/);
  });

  test('offers each reading of a file that is not Unicode', async () => {
    await upload(
      'polish.csv',
      Buffer.from(TABLE.replace('=Pupil B', '\xa3ukasz \xafak'), 'latin1'),
    );
    await waitForText(page, '#file-reading', /Łukasz Żak[^(]*\(Central European/);
    await page.select('[name="reading"]', 'Central European');
    await waitForText(page, '#marks', /Łukasz Żak/);
    await upload('unicode.csv', TABLE);
    await page.waitForSelector('#file-reading[hidden]');
    await waitForText(page, '#marks', /Pupil B/);
  });

  test('shows a whole mark beside the name on a phone', async () => {
    await page.setViewport({ width: 360, height: 640 });
    const hidden = await page.$eval('.scroller', (scroller) => {
      scroller.scrollLeft = 0;
      const mark = scroller.querySelector('button');
      return mark.getBoundingClientRect().right - scroller.getBoundingClientRect().right;
    });
    assert.ok(hidden <= 0, `${hidden} px are out of view`);
  });

  test('fits a phone and passes axe', async () => {
    await page.setViewport({ width: 320, height: 640 });
    assert.equal(await page.$eval('html', (root) => root.scrollWidth - root.clientWidth), 0);
    await page.evaluate(axe.source);
    for (const scheme of CAN_SET_DEVICE_SCHEME ? ['dark', 'light'] : ['light']) {
      if (CAN_SET_DEVICE_SCHEME) await setDeviceScheme(page, scheme);
      const { violations } = await page.evaluate(() => window.axe.run('main', { preload: false }));
      assert.deepEqual(
        violations.map(({ id }) => id),
        [],
      );
    }
  });

  test('takes a correction of the columns, and doubts a wrong one', async () => {
    await page.click('#columns summary');
    await page.select('[name="column-1"]', '1');
    await waitForText(page, '#doubts', /Column B .* solution of challenge 1/);
    assert.equal(await textOf(page, '[name="column-2"]'), '0');
    assert.equal((await rows())[0][1], '0 of 2');
  });
});
