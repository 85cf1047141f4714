// The Play page gives back what the player left.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { generate, parsePuzzle } from '../../dist/engine.js';
import {
  clickHoles,
  gameIn,
  hostDemo,
  inGame,
  pegsOnShow,
  press,
  textOf,
  waitForPuzzle,
  waitForText,
} from '../support/demo-site.js';
import { until } from '../support/until.js';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(async () => {
  await demo.visit('icon.svg');
  await page.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
  assert.deepEqual(demo.errors.splice(0), []);
});
after(() => demo.close());

const jumpCount = async () => (await gameIn(page)).jumps.length;

async function beginEnglish() {
  await demo.visit('./?board=english');
  await gameIn(page);
  await clickHoles(page, 'd2', 'd4', 'f3', 'd3');
}

async function openTile(query, puzzle) {
  await page.waitForSelector('#challenge path');
  await page.click(`.tile[href="?${query}"]:not(#set-up)`);
  await waitForPuzzle(page, puzzle);
}

/** By key, since a press so soon after a button has come could be half of a double tap. */
async function enter(action) {
  await (await inGame(page, `[data-action="${action}"]`)).focus();
  await page.keyboard.press('Enter');
}

async function setUpFullBoard(board) {
  await page.click('#set-up');
  await inGame(page, 'select');
  const selects = () => page.$$('peg-solitaire >>> [part~="panel"] select');
  await (await selects())[0].select(board);
  await (await selects())[1].select('full');
  await page.focus('peg-solitaire >>> [part~="panel"] .primary');
  await page.keyboard.press('Enter');
}

test('Set-up goes on with the run that its puzzle already has', async () => {
  await beginEnglish();
  await openTile('puzzle=cross', parsePuzzle('cross'));
  await setUpFullBoard('english');
  await waitForPuzzle(page, generate({}).puzzle);
  await until(async () => (await jumpCount()) === 2);
});

test('a run that was cleared for another board stays cleared', async () => {
  await beginEnglish();
  await setUpFullBoard('triangle');
  await enter('confirmYes');
  await waitForPuzzle(page, generate({ board: 'triangle' }).puzzle);
  await openTile('board=english', generate({}).puzzle);
  assert.equal(await jumpCount(), 0);
});

test('a run that was finished is still there to review after a reload', async () => {
  await demo.visit('./?puzzle=square:oxxoxx');
  await gameIn(page);
  await clickHoles(page, 'c1', 'a1', 'f1', 'd1');
  await enter('finish');
  assert.equal((await gameIn(page)).status, 'finished');
  await page.reload();
  await enter('review');
  await inGame(page, '.jump-strip');
  assert.equal(await jumpCount(), 2);
});

test('pegs that are tapped in are played from their start, also if they were begun before', async () => {
  const pegs = 'english:ooo/ooo/ooooooo/xxoxooo/ooooooo/ooo/ooo';
  await demo.visit(`./?puzzle=${pegs}`);
  await gameIn(page);
  await clickHoles(page, 'a4', 'c4');
  await demo.visit('./?board=english');
  await gameIn(page);
  await page.click('#set-up');
  await enter('editPosition');
  await enter('editEmpty');
  await clickHoles(page, 'a4', 'b4', 'd4');
  await enter('editDone');
  await until(() =>
    page.$eval(
      'peg-solitaire',
      (game) => game.puzzle && game.ready.then(() => game.game.status === 'playing'),
    ),
  );
  await waitForPuzzle(page, pegs);
  assert.equal((await gameIn(page)).position, pegs);
});

test('a reload keeps Redo and "Judge every jump"', async () => {
  await beginEnglish();
  await press(page, 'undo');
  await press(page, 'menu');
  await press(page, 'tools');
  await (await inGame(page, '[type="checkbox"]')).click();
  await page.reload();
  await until(() => page.$eval('>>> peg-solitaire', (game) => game.redo()).catch(() => false));
  assert.equal(await jumpCount(), 2);
  await press(page, 'menu');
  await inGame(page, '[type="checkbox"]:checked');
});

test('pegs that are tapped in wait through a reload and another tile', async () => {
  await demo.visit('./?puzzle=cross');
  await gameIn(page);
  await page.click('#set-up');
  await enter('editPosition');
  await inGame(page, '[data-action="editDone"]');
  await clickHoles(page, 'a4', 'b4');
  const assertKept = async () => {
    await inGame(page, '[data-action="editDone"]');
    assert.equal(await pegsOnShow(page), 8);
  };
  await page.reload();
  await assertKept();
  await openTile('puzzle=plus', parsePuzzle('plus'));
  await openTile('puzzle=cross', parsePuzzle('cross'));
  await assertKept();
});

test('one’s own link is no help, and anyone else’s is', async () => {
  await beginEnglish();
  await waitForText(page, '#link-note', /your 2 jumps/);
  const link = await textOf(page, '#link');
  const isAidedByLink = async (context) => {
    const tab = await context.newPage();
    await tab.goto(link);
    await inGame(tab, '[data-action="backToGame"]');
    const { aided } = await gameIn(tab);
    await tab.close();
    return aided;
  };
  assert.equal(await isAidedByLink(page.browserContext()), false);
  assert.equal(await isAidedByLink(await page.browser().createBrowserContext()), true);
});
