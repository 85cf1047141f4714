// Practice on the demo: its page and the ways to it.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { solve } from '../../dist/engine.js';
import { hostDemo } from '../support/demo-site.js';
import { click, gameOn, jump, untilShown } from '../app/app-site.js';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

test('the home page’s tile and every page’s navigation lead to Practice', async () => {
  for (const file of ['index.html', 'learn.html', 'sheets.html', 'build.html']) {
    const markup = await (await fetch(demo.home + file)).text();
    assert.match(markup, /<nav[^]*href="practice.html"[^]*<\/nav>/, file);
  }
  await demo.visit('./');
  await gameOn(page);
  await Promise.all([page.waitForNavigation(), page.click('#practice')]);
  await gameOn(page);
  assert.equal(await page.$eval('peg-solitaire-practice', ({ standing }) => standing.level), 1);
});

for (const address of ['./?element=daily', './?start-size=few', 'learn.html?puzzles=cross']) {
  test(`One more leads there from ${address}, in the same look`, async () => {
    await demo.visit(`${address}&look=flat`);
    await jump(page, solve((await gameOn(page)).position).solution);
    await Promise.all([page.waitForNavigation(), click(page, 'oneMore')]);
    assert.equal(page.url(), `${demo.home}practice.html?look=flat`);
  });
}

test('a small phone shows the navigation on one line, and the buttons without scrolling', async () => {
  await page.setViewport({ width: 320, height: 553 });
  await demo.visit('practice.html');
  const { y, height } = await (await untilShown(page, '[data-action=hint]')).boundingBox();
  assert.ok(y + height <= 553, `the buttons end at ${y + height}`);
  for (const width of [320, 375, 414, 520, 600]) {
    await page.setViewport({ width, height: 553 });
    assert.equal(await page.$eval('.masthead', (one) => one.offsetHeight), 44, `at ${width} px`);
  }
});
