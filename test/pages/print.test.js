import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { generate, generateSheet } from 'peg-solitaire-element/engine';
import { browserName, launchBrowser } from '../support/browser.js';

const chromiumOnly = {
  skip: browserName !== 'chromium' && 'The page counts are measured in Chromium’s PDFs.',
};

describe('what Print puts on paper', chromiumOnly, () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  /** Presses Print, and gives a page that holds what the print frame did, with the same styles. */
  async function printed(markup) {
    const page = await browser.newPage();
    await page.setContent(`<!doctype html><h1>Host page</h1>${markup}`);
    await page.addScriptTag({ path: 'dist/peg-solitaire.min.js' });
    await page.$eval('h1 + *', (element) => element.ready);
    await (await page.$('h1 + * >>> [data-action=menu]'))?.click();
    await page.click('h1 + * >>> [data-action=print]');
    const copy = await page.waitForFunction(() => {
      const paper = document.querySelector('iframe')?.contentDocument;
      const rules = paper?.adoptedStyleSheets[0]?.cssRules;
      return (
        rules &&
        `<style>${[...rules].map(({ cssText }) => cssText).join('')}</style>${paper.body.outerHTML}`
      );
    });
    await page.setContent(await copy.jsonValue());
    await page.emulateMediaType('print');
    return page;
  }

  async function pageCounts(page) {
    const counts = [];
    for (const format of ['A4', 'Letter']) {
      const pdf = Buffer.from(await page.pdf({ format, printBackground: false })).toString(
        'latin1',
      );
      counts.push(pdf.match(/\/Type \/Page\b/g).length);
    }
    return counts;
  }

  const textsOf = (page, selector) =>
    page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent.trim()));
  const steps = (challenges) =>
    challenges.flatMap(({ solution }) => solution.map(({ from, to }) => `${from} → ${to}`));
  const LONG = 'Wide words '.repeat(18);

  for (const [attributes, pages] of [
    ['start-size="many" goal="ringed"', 2],
    ['board="triangle" start-size="many"', 2],
    [`board="wiegleb" start-size="15" goal="ringed" heading="${LONG}" seed="${LONG}"`, 2],
    ['start-size="full"', 2],
    ['solutions="none"', 1],
    ['count="8"', 4],
    ['count="48" start-size="few" solutions="none"', 12],
  ]) {
    test(`${attributes.slice(0, 50)} takes ${pages} on A4 and on Letter`, async () => {
      const page = await printed(`<peg-solitaire-sheet ${attributes}></peg-solitaire-sheet>`);
      assert.deepEqual(await pageCounts(page), [pages, pages]);
      await page.close();
    });
  }

  test('the sheet has its heading, seed, holes’ names and steps, and nothing of the host', async () => {
    const page = await printed(
      '<peg-solitaire-sheet seed="<b>4b" heading="<i>Friday</i>"></peg-solitaire-sheet>',
    );
    assert.deepEqual(await textsOf(page, 'h1,h2,b,i,button'), [
      '<i>Friday</i>',
      '<i>Friday</i> – Solutions',
    ]);
    assert.deepEqual(await textsOf(page, '.seed'), ['Seed: <b>4b', 'Seed: <b>4b']);
    assert.equal(
      (await textsOf(page, '.start:first-child text')).join(' ').slice(0, 14),
      'c1 d1 e1 c2 d2',
    );
    assert.deepEqual(await textsOf(page, 'li'), steps(generateSheet({ seed: '<b>4b' })));
  });

  test('a game prints a sheet that opens with its own challenge', async () => {
    const page = await printed('<peg-solitaire seed="monday" difficulty="hard"></peg-solitaire>');
    assert.deepEqual(
      await textsOf(page, 'li'),
      steps(generateSheet({ seed: 'monday', difficulty: 'hard' })),
    );
  });

  test('a full board prints its stored solution, unless hints are off', async () => {
    assert.deepEqual(
      await textsOf(await printed('<peg-solitaire></peg-solitaire>'), 'li'),
      steps([generate()]),
    );
    assert.deepEqual(
      await textsOf(await printed('<peg-solitaire hints="off"></peg-solitaire>'), 'li'),
      [],
    );
  });

  test('a game of a kind with fewer than four challenges prints those that there are', async () => {
    const page = await printed('<peg-solitaire start-size="3" goal="center"></peg-solitaire>');
    assert.equal((await textsOf(page, '.start h3')).length, 2);
  });
});
