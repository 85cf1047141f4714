// The Build page keeps a person's work, and tells them the truth about it.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { PALETTES } from '../../.build/demo/scripts/builder/look/palettes.js';
import { generate } from '../../dist/engine.js';
import {
  colourOf,
  fill,
  gameIn,
  hostDemo,
  pickColour,
  textOf,
  waitForPuzzle,
  waitForText,
  unfold,
} from '../support/demo-site.js';

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
afterEach(() => assert.deepEqual(demo.errors.splice(0), []));
after(() => demo.close());

const visit = (address) => demo.visit(address).then(() => unfold(page));

const BOARD_LIST = '#editor [name="board"]';
const pressPlace = (name) => page.click(`#grid [aria-label^="${name},"]`);
const addressHas = (text) =>
  page.waitForFunction((text) => location.search.includes(text), { polling: 10 }, text);
const allOnShow = () =>
  page.$$eval('input, select, textarea, #grid button', (all) =>
    all.map((one) => `${one.name} ${one.value} ${one.checked} ${one.getAttribute('aria-label')}`),
  );

async function arrow(selector, key, times) {
  await page.focus(selector);
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
  await gameIn(page);
}

test('a reload and Back bring back the drawing, colours, seed and options', async () => {
  await visit('build.html?want=puzzle');
  await fill(page, '[name="seed"]', 'Grüße & #1');
  await page.click('[value="draw"]');
  await page.select(BOARD_LIST, 'diagonal');
  await page.select('[name="rows"]', '9');
  await page.click('[name="clear"]');
  await page.click('[value="ring"]');
  await pressPlace('d4');
  await page.click('[value="peg"]');
  await page.select('[name="hints"]', 'off');
  await pickColour(page, '--peg-marble', '#7a1f2b');
  await addressHas('7a1f2b');
  const beforeReload = await allOnShow();
  await page.reload();
  assert.deepEqual(await allOnShow(), beforeReload);

  await pressPlace('c4');
  const beforeLeaving = await allOnShow();
  await Promise.all([page.waitForNavigation(), page.click('nav [href="learn.html"]')]);
  await page.goBack();
  // The browser may have kept the page alive, which would prove nothing about the address.
  await page.reload();
  assert.deepEqual(await allOnShow(), beforeLeaving);
});

test('a reload straight after an edit keeps it', async () => {
  await visit('build.html?seed=a');
  await page.type('[name="seed"]', 'bc');
  const typed = await textOf(page, '[name="seed"]');
  await page.reload();
  assert.equal(await textOf(page, '[name="seed"]'), typed);
});

test('arrowing through Rows and back cuts nothing off', async () => {
  await visit('build.html#draw');
  await page.select(BOARD_LIST, 'square');
  const tag = await textOf(page, '#tag');
  await arrow('[name="rows"]', 'ArrowUp', 4);
  await arrow('[name="rows"]', 'ArrowDown', 4);
  assert.equal(await textOf(page, '#tag'), tag);
});

test('a drag through the colour picker stays under Safari’s limit, and its end is kept', async () => {
  await visit('build.html?want=puzzle');
  const lengthBefore = await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.changes = 0;
    history.replaceState = (...args) => (window.changes++, replace(...args));
    const swatch = document.querySelector('[name="--peg-board"]');
    for (let blue = 100; blue <= 250; blue++) {
      swatch.value = `#eeee${blue.toString(16)}`;
      swatch.dispatchEvent(new Event('input', { bubbles: true }));
    }
    return history.length;
  });
  await addressHas('eeeefa');
  assert.ok((await page.evaluate(() => window.changes)) <= 2);
  assert.equal(await page.evaluate(() => history.length), lengthBefore);
});

test('what is damaged in an address is ignored or named, and the rest is used', async () => {
  await visit('build.html?kind=x&board=x&palette=own&--peg-text=red&drawing=x&theme=x&seed=a');
  assert.equal((await gameIn(page)).puzzle, generate({ seed: 'a' }).puzzle);
  assert.equal(await textOf(page, '[name="palette"]'), 'wood');
  await waitForText(page, '#editor-status', /cannot be read/);
  assert.match(page.url(), /drawing=x&/);
});

test('arrowing through Colours and back keeps one’s own, also over a reload', async () => {
  await visit('build.html?want=puzzle');
  await pickColour(page, '--peg-marble', '#7a1f2b');
  const link = await textOf(page, '#link');
  await arrow('[name="palette"]', 'ArrowUp', 4);
  assert.equal(await colourOf(page, '--peg-marble'), '');
  await addressHas('palette=wood');
  await page.reload();
  await unfold(page);
  await arrow('[name="palette"]', 'ArrowDown', 4);
  assert.equal(await textOf(page, '#link'), link);
});

test('arrowing through Board keeps the drawing on each board, also over a reload', async () => {
  await visit('build.html#draw');
  await pressPlace('a4');
  const english = (await gameIn(page)).puzzle;
  await arrow(BOARD_LIST, 'ArrowDown', 8);
  await page.click('[name="fill"]');
  await page.click('#grid [data-content="peg"]');
  const own = (await gameIn(page)).puzzle;
  assert.match(own, /^triangular:/);
  await arrow(BOARD_LIST, 'ArrowUp', 8);
  await waitForPuzzle(page, english);
  await page.waitForFunction(() => /drawing=english[^&]*$/.test(location.search), { polling: 10 });
  await page.reload();
  await arrow(BOARD_LIST, 'ArrowDown', 8);
  await waitForPuzzle(page, own);
});

test('a puzzle that is made or drawn gets the generator’s word for it', async () => {
  for (const [board, difficulty] of [
    ['triangle', 'hard'],
    ['english', 'easy'],
  ]) {
    await visit(`build.html?board=${board}&difficulty=${difficulty}&seed=a`);
    await waitForText(page, '#verdict', /solved: /);
    assert.equal(await textOf(page, '#verdict strong'), `Can be solved: ${difficulty}`);
    await gameIn(page);
    await page.click('[value="draw"]');
    await waitForText(page, '#verdict', /solved: /);
    assert.equal(await textOf(page, '#verdict strong'), `Can be solved: ${difficulty}`);
  }
});

test('a dark background needs no other colour, and a text that is lost on it gets a warning', async () => {
  await visit('build.html?theme=light');
  await pickColour(page, '--peg-surface', '#101828');
  assert.match(await textOf(page, '#tag'), /style="--peg-surface: #101828;"/);
  assert.equal(await textOf(page, '#contrast-warning'), '');

  await pickColour(page, '--peg-text', '#222244');
  assert.equal(await colourOf(page, '--peg-text'), '#222244');
  assert.match(await textOf(page, '#contrast-warning'), /text is hard to read.*a lighter shade/);
});

test('no palette on offer earns a warning, in either look', async () => {
  await visit('build.html');
  for (const look of ['', 'flat']) {
    await page.select('[name="look"]', look);
    for (const palette of Object.keys(PALETTES)) {
      await page.select('[name="palette"]', palette);
      assert.equal(await textOf(page, '#contrast-warning'), '', `${look} ${palette}`);
    }
  }
});

test('in the flat look, each swatch shows the colour that the preview draws with', async () => {
  const drawnWith = {
    '--peg-board': '--wood',
    '--peg-marble': '--marble',
    '--peg-selected': '--held',
    '--peg-mark': '--ink',
    '--peg-surface': '--surface',
    '--peg-text': '--text',
    '--peg-accent': '--accent',
  };
  async function compare() {
    await gameIn(page);
    const pairs = await page.$eval(
      'peg-solitaire >>> [part="frame"]',
      (frame, drawnWith) => {
        const probe = frame.appendChild(document.createElement('i'));
        // Painted, since one colour can be computed as `rgb()` or as `oklch()`.
        const canvas = document.createElement('canvas').getContext('2d');
        const painted = (colour) => {
          probe.style.color = colour;
          canvas.fillStyle = getComputedStyle(probe).color;
          canvas.fillRect(0, 0, 1, 1);
          return `${canvas.getImageData(0, 0, 1, 1).data}`;
        };
        const pairs = Object.entries(drawnWith).map(([name, property]) => {
          const swatch = document.querySelector(`[name="${name}"]`);
          return [painted(swatch.value), painted(`var(${property})`), name];
        });
        probe.remove();
        return pairs;
      },
      drawnWith,
    );
    for (const [swatch, drawn, name] of pairs) assert.equal(swatch, drawn, name);
  }
  await visit('build.html?look=flat');
  for (const theme of ['light', 'dark']) {
    await page.select('[name="theme"]', theme);
    await compare();
  }
  for (const [name, colour] of [
    ['--peg-surface', '#102030'],
    ['--peg-text', '#ffeecc'],
    ['--peg-accent', '#88ccff'],
    ['--peg-board', '#fff1e5'],
    ['--peg-board', '#7a1f2b'],
    ['--peg-board', '#787878'],
    ['--peg-board', '#ff0000'],
  ]) {
    await pickColour(page, name, colour);
    await compare();
  }
});

test('a warning is about the colours of the chosen look, and says what becomes of them', async () => {
  await visit('build.html?theme=light');
  await pickColour(page, '--peg-marble', '#808080');
  assert.equal(await textOf(page, '#contrast-warning'), 'The pegs are hard to see on the board.');
  await page.select('[name="look"]', 'flat');
  assert.equal(await textOf(page, '#contrast-warning'), '');
  await pickColour(page, '--peg-marble', '#ffffff');
  assert.match(await textOf(page, '#contrast-warning'), /pegs are hard.*a darker shade/);
});

test('on a phone, the verdict is in view wherever the drawing is', async () => {
  await page.setViewport({ width: 360, height: 640 });
  await visit('build.html#draw');
  await pressPlace('a3');
  await waitForText(page, '#short-verdict', /Cannot be solved/);
  for (const [place, block] of [
    ['d1', 'end'],
    ['d4', 'start'],
  ]) {
    const isInView = await page.$eval(
      `#grid [aria-label^="${place},"]`,
      (button, block) => {
        button.scrollIntoView({ block });
        const { top, bottom, height } = document
          .querySelector('#short-verdict')
          .getBoundingClientRect();
        return height > 0 && top >= 0 && bottom <= button.getBoundingClientRect().top;
      },
      block,
    );
    assert.ok(isInView, place);
  }
});
