import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { check, generate, generateSheet } from 'peg-solitaire-element/engine';
import { borrowBrowser } from '../support/browser-pool.js';
import { browserName } from '../support/browser.js';
import { until } from '../support/until.js';

const chromiumOnly = {
  skip: browserName !== 'chromium' && 'The page counts are measured in Chromium’s PDFs.',
};

/** Runs in the page. */
async function pressPrint(markup, { puzzles, opened }) {
  const main = document.querySelector('main');
  main.innerHTML = markup;
  let widget = main.firstChild;
  const button = (action) => widget.shadowRoot.querySelector(`[data-action=${action}]`);
  if (puzzles) widget.puzzles = puzzles;
  await widget.ready;
  if (opened) {
    button(`play-${opened}`).click();
    await widget.updateComplete;
    widget = widget.shadowRoot.querySelector('peg-solitaire');
    await widget.ready;
  }
  button('menu')?.click();
  await widget.updateComplete;
  button('print').click();
}

/** Runs in the page. It gives nothing until the frame is filled. */
function copyPrintFrame() {
  const frame = document.querySelector('iframe')?.contentDocument;
  const rules = frame?.adoptedStyleSheets[0]?.cssRules;
  const styles = rules && [...rules].map(({ cssText }) => cssText).join('');
  return styles && `<!doctype html><style>${styles}</style>${frame.body.outerHTML}`;
}

describe('what Print puts on paper', chromiumOnly, () => {
  let borrowed, host, paper;
  before(async () => {
    borrowed = await borrowBrowser();
    [host, paper] = [await borrowed.context.newPage(), await borrowed.context.newPage()];
    await host.setContent('<!doctype html><h1>Host page</h1><main></main>');
    await host.addScriptTag({ path: 'dist/peg-solitaire.min.js' });
    await paper.emulateMediaType('print');
  });
  after(() => borrowed.close());

  /** Presses Print, and gives a page that holds what the print frame did, with the same styles. */
  async function printed(markup, { language, ...options } = {}) {
    await host.bringToFront();
    if (language) await host.addScriptTag({ path: `dist/locales/${language}.js`, type: 'module' });
    await host.evaluate(pressPrint, markup, options);
    const copy = await until(() => host.evaluate(copyPrintFrame), 'the print frame');
    await host.$eval('main', (main) => main.replaceChildren());
    await paper.bringToFront();
    await paper.setContent(copy);
    return paper;
  }

  async function pageCounts(page) {
    const counts = [];
    for (const format of ['A4', 'Letter']) {
      const pdf = Buffer.from(
        await page.pdf({ format, printBackground: false, tagged: false }),
      ).toString('latin1');
      counts.push(pdf.match(/\/Type \/Page\b/g).length);
    }
    return counts;
  }

  /** In millimetres, for each challenge, on A4, which is the narrower paper. */
  async function holeWidths(page) {
    const pixelsPerMm = 96 / 25.4;
    await page.setViewport({ width: Math.floor(180 * pixelsPerMm), height: 1000 });
    const widths = await page.$$eval('.start path[fill="white"]', (paths) =>
      paths.map((path) => 2 * path.getAttribute('d').match(/a(\d+)/)[1] * path.getScreenCTM().a),
    );
    return widths.map((width) => width / pixelsPerMm);
  }

  const textsOf = (page, selector) =>
    page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent.trim()));
  const steps = (challenges) =>
    challenges.flatMap(({ solution }) => solution.map(({ from, to }) => `${from} → ${to}`));
  const LONG = 'Wide words '.repeat(18);

  for (const [attributes, count] of [
    ['start-size="many" goal="ringed"', 2],
    ['board="triangle" start-size="many"', 2],
    [`board="wiegleb" start-size="15" goal="ringed" heading="${LONG}" seed="${LONG}"`, 2],
    [`share-url="https://example.org/${'class/'.repeat(60)}" start-size="15"`, 2],
    ['start-size="full"', 2],
    ['solutions="none"', 1],
    ['count="8"', 4],
    ['per-page="2"', 3],
    ['per-page="1"', 5],
    ['count="48" start-size="few" solutions="none"', 12],
  ]) {
    test(`${attributes.slice(0, 50)} takes ${count} on A4 and on Letter`, async () => {
      const page = await printed(`<peg-solitaire-sheet ${attributes}></peg-solitaire-sheet>`);
      assert.deepEqual(await pageCounts(page), [count, count]);
    });
  }

  for (const language of ['de', 'fr', 'es', 'pt']) {
    test(`four of 15 pegs take two pages in ${language}, with a long heading and seed`, async () => {
      const page = await printed(
        `<peg-solitaire-sheet lang="${language}" start-size="15" heading="${LONG}" seed="${LONG}"></peg-solitaire-sheet>`,
        { language },
      );
      assert.notEqual(
        (await textsOf(page, '.name'))[0] + (await textsOf(page, '.code'))[0].split(':')[0],
        'Name:Sheet code',
      );
      assert.deepEqual(await pageCounts(page), [2, 2]);
    });
  }

  /** The browser adds no page of its own, so each has a masthead. */
  async function assertEveryPageIsHeaded(page) {
    const codes = await textsOf(page, '.masthead code');
    assert.deepEqual(await pageCounts(page), [codes.length, codes.length]);
    assert.equal(new Set(codes).size, 1);
    return codes[0];
  }

  test('every page of a sheet of 48 and of its key has the code that makes it', async () => {
    const page = await printed('<peg-solitaire-sheet count="48" seed="a"></peg-solitaire-sheet>');
    const code = await assertEveryPageIsHeaded(page);
    assert.deepEqual(await textsOf(page, 'li'), steps(generateSheet({ code })));
  });

  test('a mixed list has a box for each jump, its own rules, and room for every diagram', async () => {
    const puzzles = [
      { puzzle: 'cross', title: LONG, text: 'Long text here. '.repeat(60) },
      'triangle:o/xx/xxx/xxxx/xxxxx',
      `square:${'xxxxxxxx/'.repeat(2)}xxxoxxxx${'/xxxxxxxx'.repeat(5)}`,
      'square:xxo',
      generate().puzzle,
    ];
    const page = await printed('<peg-solitaire-sheet></peg-solitaire-sheet>', { puzzles });
    await assertEveryPageIsHeaded(page);
    const counts = await page.$$eval('.answer', (all) => all.map((one) => one.children.length));
    assert.deepEqual(counts, [5, 13, 62, 1, 31]);
    assert.deepEqual((await textsOf(page, '.notes p:last-child')).slice(0, 2), [
      'Jump along a row or column. End on the ring.',
      'Jump along a row or slope.',
    ]);
    assert.ok(Math.min(...(await holeWidths(page))) > 4);
  });

  for (const attributes of [
    `start-size="full" heading="${LONG}"`,
    `start-size="15" count="1" heading="${LONG}" seed="${LONG}"`,
  ]) {
    test(`one to a page has holes for counters: ${attributes.slice(0, 17)}`, async () => {
      const page = await printed(
        `<peg-solitaire-sheet per-page="1" ${attributes}></peg-solitaire-sheet>`,
      );
      const [width] = await holeWidths(page);
      assert.ok(width >= 20, `${width} mm`);
      assert.deepEqual(await pageCounts(page), [2, 2]);
    });
  }

  test('an opened challenge keeps its number and heading', async () => {
    const page = await printed('<peg-solitaire-sheet heading="Friday"></peg-solitaire-sheet>', {
      opened: 3,
    });
    assert.deepEqual(await textsOf(page, 'h2, h3 > span'), [
      'Friday',
      'Challenge 3',
      'Friday – Solutions',
      'Challenge 3',
    ]);
  });

  test('the key says what is known of a challenge', async () => {
    const page = await printed(
      '<peg-solitaire-sheet puzzles="triangle:o/xx/xxx/xxxx/xxxxx; cross; english:ooo/xoo/ooxoxoo/ooooooo/ooxoxoo/oxx/ooo:e4"></peg-solitaire-sheet>',
    );
    const [par, facts, parAsAbove, otherJumps, , reordered] = await textsOf(page, '.solution p');
    const [, line] = par.split('Par is 10 moves, by another solution:');
    assert.deepEqual(check('triangle:o/xx/xxx/xxxx/xxxxx', line), {
      solved: true,
      pegsLeft: 1,
      moves: 10,
    });
    assert.match(facts, /any of 1, 7, 10, 13\. There are 29,760 solutions\. Random/);
    assert.equal(parAsAbove, 'Par is 5 moves, as above.');
    assert.match(otherJumps, /There are 2 solutions\. Random/);
    assert.match(reordered, /ends on e4\. There are \d+ solutions\. All are the same jumps/);
  });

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
