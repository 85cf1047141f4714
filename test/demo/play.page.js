import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { generate, legalJumps, parsePuzzle, solve } from '../../dist/engine.js';
import { browserName } from '../support/browser.js';
import {
  clickHoles,
  gameIn,
  hostDemo,
  inGame,
  languageShown,
  pegsOnShow,
  press,
  sharedAddress,
  textOf,
  waitForPuzzle,
  waitForText,
} from '../support/demo-site.js';
import { until } from '../support/until.js';

const TODAY = generate({ daily: true, shape: 'symmetric', difficulty: 'weekday' }).puzzle;

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(async () => {
  await demo.visit('icon.svg');
  await page.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
  assert.deepEqual(demo.errors.splice(0), []);
});
after(() => demo.close());

const query = () => page.evaluate(() => location.search);
const follow = (link) => Promise.all([page.waitForNavigation(), page.click(link)]);

/** A tile has its picture once the page knows its puzzle. */
async function choose(href, tab = page) {
  await tab.waitForSelector('#challenge path');
  await tab.click(`.tile[href="${href}"]:not(#set-up)`);
  return gameIn(tab);
}

async function jumpOnce(tab = page) {
  const [{ from, to }] = legalJumps((await gameIn(tab)).position);
  await clickHoles(tab, from, to);
  return gameIn(tab);
}

async function win() {
  const { solution } = solve((await gameIn(page)).position);
  await page.$eval(
    '>>> peg-solitaire',
    (game, solution) => solution.forEach(({ from, to }) => game.jump(from, to)),
    solution,
  );
}

async function assertKeptOverReloadAndVisits() {
  const { position, seed } = await jumpOnce();
  const assertKept = async () => {
    const game = await gameIn(page);
    assert.deepEqual([game.position, game.seed, game.jumps.length], [position, seed, 1]);
  };
  await page.reload();
  await assertKept();
  await follow('nav [href="./"]');
  await assertKept();
  await demo.visit('icon.svg');
  await page.goBack();
  await assertKept();
}

test('it opens on today’s puzzle, even with a look or a tracking tag, and keeps its game', async () => {
  await demo.visit('./?look=flat&utm_source=mail');
  assert.equal((await gameIn(page)).puzzle, TODAY);
  assert.ok(await page.$('peg-solitaire-daily[look="flat"]'));
  await assertKeptOverReloadAndVisits();
});

test('it keeps a game from an earlier day', async () => {
  await demo.visit('./');
  await gameIn(page);
  await page.$eval('peg-solitaire-daily', (daily) => daily.open('2026-12-01'));
  await assertKeptOverReloadAndVisits();
  await choose('?puzzle=cross');
  await choose('?element=daily');
  assert.equal((await gameIn(page)).puzzle, TODAY);
});

for (const tile of ['?puzzle=cross', '?start-size=few']) {
  test(`it keeps a tile’s game: ${tile}`, async () => {
    await demo.visit('./');
    await choose(tile);
    await assertKeptOverReloadAndVisits();
  });
}

test('Set-up opens from the daily, and its challenge is kept but takes no tile’s place', async () => {
  await demo.visit('./');
  await gameIn(page);
  await page.click('#set-up');
  const panel = 'peg-solitaire >>> [part~="panel"]';
  await page.waitForFunction(
    () => document.querySelector('peg-solitaire')?.shadowRoot.querySelector('select'),
    { polling: 10 },
  );
  const [, size, level] = await page.$$(`${panel} select`);
  await size.select('few');
  await level.select('hard');
  // By key, since a press so soon after the panel has opened could be half of a double tap.
  await page.focus(`${panel} .primary`);
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => location.search.includes('difficulty=hard'));
  await assertKeptOverReloadAndVisits();

  await choose('?board=english');
  await page.click('[value="stay"]');
  assert.equal((await gameIn(page)).pegsLeft, 5);
  await choose('?board=english');
  await page.click('[value="leave"]');
  await waitForPuzzle(page, generate({}).puzzle);
});

test('a classic figure has Set-up, and its jumps wait while another is played', async () => {
  await demo.visit('./');
  await choose('?puzzle=plus');
  const { position } = await jumpOnce();
  await choose('?puzzle=cross');
  assert.equal((await choose('?puzzle=plus')).position, position);
  await press(page, 'menu');
  await press(page, 'setup');
});

test('a win with help is not made one without by a reload', async () => {
  await demo.visit('./?puzzle=cross');
  await jumpOnce();
  await page.$eval('peg-solitaire', (widget) => widget.undo() && widget.requestHint());
  await page.reload();
  assert.equal((await gameIn(page)).aided, true);
  await win();
  await page.reload();
  const { status, aided } = await gameIn(page);
  assert.deepEqual({ status, aided }, { status: 'won', aided: true });
});

test('a won tile says so, also in a second tab, which shares its games', async () => {
  await demo.visit('./');
  await choose('?puzzle=cross');
  await win();
  await until(() => page.$('::-p-aria(Cross won)'));
  await choose('?puzzle=plus');
  const { position } = await jumpOnce();

  const second = await page.browserContext().newPage();
  await second.goto(demo.home);
  assert.equal((await gameIn(second)).puzzle, TODAY);
  await second.waitForSelector('.won');
  const won = await second.$$eval('.won', (marks) => marks.map((mark) => mark.parentNode.search));
  assert.deepEqual(won, ['?puzzle=cross']);
  assert.equal((await choose('?puzzle=plus', second)).position, position);
  await second.close();
  await page.reload();
  assert.equal((await gameIn(page)).position, position);
});

test('with storage blocked, tiles keep their games and a reload keeps the puzzle', async () => {
  const tab = await page.browserContext().newPage();
  tab.on('pageerror', (error) => demo.errors.push(error.message));
  await tab.evaluateOnNewDocument(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await tab.goto(demo.home);
  await choose('?puzzle=plus', tab);
  const { position } = await jumpOnce(tab);
  await choose('?puzzle=cross', tab);
  assert.equal((await choose('?puzzle=plus', tab)).position, position);
  const { puzzle } = await choose('?start-size=few', tab);
  await tab.reload();
  assert.equal((await gameIn(tab)).puzzle, puzzle);
  await tab.close();
});

test('the day of a link does not come back without the link', async () => {
  await demo.visit('./?peg-day=2026-12-07');
  assert.match((await gameIn(page)).seed, /2026-12-07$/);
  await until(() => page.evaluate(() => sessionStorage.length));
  await demo.visit('./');
  assert.equal((await gameIn(page)).puzzle, TODAY);
});

test('what a newer page has kept is passed over', async () => {
  await demo.visit('icon.svg');
  await page.evaluate(() => {
    sessionStorage['peg-solitaire:play-page:latest'] = '{"version":2,"query":"puzzle=plus"}';
  });
  await demo.visit('./');
  assert.equal((await gameIn(page)).puzzle, TODAY);
});

test('on a phone a tile brings the board into view, and a second tap does nothing there', async (t) => {
  t.after(() => page.setViewport({ width: 1280, height: 900 }));
  await page.setViewport({ width: 360, height: 640 });
  await demo.visit('./');
  await page.waitForSelector('#challenge path');
  // The two taps are one double tap, however long this machine takes between them.
  await page.evaluate(() => void Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }));
  await page.click('[href="?board=diamond"]');
  await gameIn(page);
  // Firefox's protocol cannot count a click as a second one somewhere else.
  if (browserName === 'chromium') {
    const hint = await (await page.$('peg-solitaire >>> [data-action="hint"]')).boundingBox();
    await page.mouse.move(hint.x + 10, hint.y + 10);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  const board = await (await page.$('peg-solitaire >>> [part~="board"]')).boundingBox();
  assert.ok(board.y >= 0 && board.y + board.height <= 640, JSON.stringify(board));
  assert.equal((await gameIn(page)).hints, 0);
});

test('a tile opens its puzzle, and the address follows', async () => {
  await demo.visit('./');
  await page.click('[href="?puzzle=fireplace"]');
  await waitForPuzzle(page, parsePuzzle('fireplace'));
  assert.equal(await query(), '?puzzle=fireplace');
  await page.waitForSelector('[href="?puzzle=fireplace"][aria-current="true"] path');
});

test('the released `?daily` keeps its puzzle and its address', async () => {
  await demo.visit('./?daily');
  const { puzzle } = await gameIn(page);
  assert.equal(puzzle, generate({ daily: true }).puzzle);
  await waitForText(page, '#link-note', /Once/);
  assert.equal(await query(), '?daily=');
  await demo.visit(await textOf(page, '#link'));
  assert.equal((await gameIn(page)).puzzle, puzzle);
});

test('a seed opens its puzzle, and the link follows the game in play', async () => {
  await demo.visit('./?board=triangle21&seed=a%26b');
  const first = (await gameIn(page)).puzzle;
  assert.equal(first, generate({ board: 'triangle21', seed: 'a&b' }).puzzle);
  await page.$eval('peg-solitaire', (widget) => widget.newGame());
  const next = (await gameIn(page)).puzzle;
  await page.click('[data-copy="link"]');
  await waitForText(page, '#link-status', /Copied|selected/);
  await demo.visit(await textOf(page, '#link'));
  assert.equal((await gameIn(page)).puzzle, next);
});

for (const [query, holes, replay] of [
  ['board=english', ['d2', 'd4', 'f3', 'd3'], 'd2-d4,f3-d3'],
  ['board=triangle', [4, 1, 6, 4], '4-1,6-4'],
]) {
  test(`the link carries the jumps, and opens them for stepping through: ${query}`, async () => {
    await demo.visit(`./?${query}`);
    const { pegsLeft } = await gameIn(page);
    await page.waitForSelector(`.tiles [href="?${query}"][aria-current="true"]`);
    assert.equal(await textOf(page, '#link'), `${demo.home}?${query}`);
    await clickHoles(page, ...holes);
    await waitForText(page, '#link-note', /your 2 jumps/);
    const link = await textOf(page, '#link');
    assert.equal(link, `${demo.home}?${query}&replay=${replay}`);

    await demo.visit(link);
    await press(page, 'last');
    assert.equal(await pegsOnShow(page), pegsLeft - 2);
    await page.waitForSelector(`.tiles [href="?${query}"][aria-current="true"]`);
    await choose(`?${query}`);
    assert.equal((await gameIn(page)).jumps.length, 2);
    assert.equal(await page.evaluate(() => location.search), `?${query}`);
  });
}

test('Share gives the puzzle in play and no jumps, after a replay and after a tile', async () => {
  await demo.visit('./?puzzle=square:xxoxo&replay=a1-c1');
  await press(page, 'backToGame');
  await page.click('[href="?lang=fr"]');
  assert.equal(await sharedAddress(page), `${demo.home}?puzzle=square:xxoxo`);
  await page.waitForSelector('[href="?puzzle=cross"] path');
  await page.click('[href="?puzzle=cross"]');
  assert.equal(await sharedAddress(page), `${demo.home}?puzzle=cross`);
});

test('Share follows the game to a puzzle that the address does not name, which leads on to others', async () => {
  await demo.visit('./?start-size=few&seed=a');
  const first = await gameIn(page);
  await page.$eval('peg-solitaire', (widget) => widget.newGame());
  const { puzzle } = await gameIn(page);
  assert.notEqual(puzzle, first.puzzle);
  await demo.visit(await sharedAddress(page));
  assert.equal((await gameIn(page)).puzzle, puzzle);
  await page.$eval('peg-solitaire', (widget) => widget.newGame());
  assert.notEqual((await gameIn(page)).puzzle, puzzle);
});

test('a change of look or language keeps the run, and a tile keeps the look', async () => {
  await demo.visit('./?board=english');
  await gameIn(page);
  await clickHoles(page, 'd2', 'd4');
  await page.click('[href="?look=flat"]');
  assert.equal((await gameIn(page)).jumps.length, 1);
  await page.click('[href="?lang=fr"]');
  await languageShown(page, 'fr');
  assert.equal((await gameIn(page)).jumps.length, 1);
  await choose('?puzzle=plus');
  await waitForPuzzle(page, parsePuzzle('plus'));
  assert.ok(await page.$('peg-solitaire >>> .flat'));
});

test('today’s puzzle is offered only beside another game', async () => {
  await demo.visit('./');
  await choose('?puzzle=cross');
  assert.equal((await choose('?element=daily')).puzzle, TODAY);
  await page.waitForSelector('#today', { hidden: true });
});

test('Set-up opens while a review is open, of a classic or of the daily', async () => {
  for (const address of ['./?puzzle=cross', './?element=daily']) {
    await demo.visit(address);
    await win();
    await press(page, 'review');
    await inGame(page, '.reviewing');
    await page.click('#set-up');
    await page.waitForSelector('#table > peg-solitaire');
    await inGame(page, '[data-action="startGame"]');
  }
});

test('a start with no solution leads by Why? to one that has', async () => {
  await demo.visit('./?board=european&vacancy=d4');
  await press(page, 'whyLost');
  await waitForPuzzle(page, 'european:xxx/xxxxx/xxxxxxx/xxxoxxx/xxxxxxx/xxxxx/xxx');
  await press(page, 'start-d3');
  const { puzzle } = generate({ board: 'european', vacancy: 'd3' });
  await waitForPuzzle(page, puzzle);
  await page.reload();
  assert.equal((await gameIn(page)).puzzle, puzzle);
});

test('the whole game is on the first screen, with a review’s buttons', async (t) => {
  t.after(() => page.setViewport({ width: 1280, height: 900 }));
  await demo.visit('./?puzzle=cross');
  await win();
  await press(page, 'review');
  const close = await inGame(page, '[data-action="closeMode"]');
  for (const [width, height] of [
    [768, 1024],
    [390, 844],
    [812, 375],
    [1366, 768],
  ]) {
    await page.setViewport({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    const isInView = (button) => button.getBoundingClientRect().bottom <= innerHeight;
    await until(() => close.evaluate(isInView), `the buttons at ${width}×${height}`);
  }
});

test('a link to the page has a picture', async () => {
  await demo.visit('./');
  const size = await page.$eval('[property="og:image"]', async ({ content }) => {
    const picture = Object.assign(new Image(), { src: content });
    await picture.decode();
    return [picture.width, picture.height];
  });
  assert.deepEqual(size, [1200, 630]);
});
