// The course on the demo: the Learn page and the ways to it.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { clickHoles, gameIn, hostDemo, inGame, methodLink } from '../support/demo-site.js';

let demo, page;
before(async () => {
  ({ page } = demo = await hostDemo());
});
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

test('a level in the address opens, and a reload stays where the player has moved on to', async () => {
  const puzzles = 'cross;square:xxo;square:xxox';
  await demo.visit(`learn.html?puzzles=${puzzles}&level=2`);
  await gameIn(page);
  await page.reload();
  assert.equal((await gameIn(page)).puzzle, 'square:xxo');
  await clickHoles(page, 'a1', 'c1');
  await (await inGame(page, '[data-action="nextLevel"]')).click();
  assert.equal((await gameIn(page)).puzzle, 'square:xxox');
  await clickHoles(page, 'a1', 'c1');
  await page.reload();
  const { puzzle, jumps } = await gameIn(page);
  assert.deepEqual([puzzle, jumps.length], ['square:xxox', 1]);
});

test('a small phone shows the lesson, the board and the buttons without scrolling', async (test) => {
  test.after(() => page.setViewport({ width: 1280, height: 900 }));
  await page.setViewport({ width: 360, height: 640 });
  for (const query of ['level=crowded-six&lang=de', 'level=bare-board&lang=es']) {
    await demo.visit(`learn.html?${query}`);
    await page.waitForFunction(() => globalThis[Symbol.for('peg-solitaire.locales')]?.size);
    const { y, height } = await (await inGame(page, '[data-action="menu"]')).boundingBox();
    assert.ok(y + height <= 640, `${query}: the buttons end at ${y + height}`);
  }
});

test('level 23 has holes of 30 px on a low phone, and is all on the screen', async (test) => {
  test.after(() => page.setViewport({ width: 1280, height: 900 }));
  await page.setViewport({ width: 375, height: 553 });
  await demo.visit('learn.html?level=23');
  const { width } = await (await inGame(page, '[data-hole]')).boundingBox();
  assert.ok(width >= 30, `the holes have ${width} px`);
  const { y, height } = await (await page.$('peg-solitaire-course')).boundingBox();
  assert.ok(y + height <= 553, `the course ends at ${y + height}`);
});

test('the home page leads to Learn, by its tile and from How to play in the same look', async () => {
  await demo.visit('./');
  await gameIn(page);
  await Promise.all([page.waitForNavigation(), page.click('#learn')]);
  assert.equal(page.url(), `${demo.home}learn.html`);
  for (const game of ['puzzle=cross', 'element=daily']) {
    await demo.visit(`./?${game}&look=flat`);
    const address = await (await methodLink(page)).evaluate(({ href }) => href);
    assert.equal(address, `${demo.home}learn.html?look=flat`);
  }
});
