// Whatever colours a page sets, what is on the screen can be read. Contrast is measured in pixels.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PNG } from 'pngjs';
import { game } from '../support/host-fixtures.js';
import { useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';

/** At twice the size, the middle of a letter's stroke has its whole colour. */
const SCALE = 2;
const VIEWPORT = { width: 1280, height: 680, deviceScaleFactor: SCALE };
const PAGES = { light: '#fff', dark: '#16202c' };

/** Each is tried in both looks and both themes, on a page of that theme, unless it names others. */
const CASES = [
  [''],
  ['--peg-surface: transparent'],
  ['--peg-surface: transparent; --peg-text: #fff', PAGES.dark],
  ['--peg-surface: transparent; --peg-board: #ffffff22; color: #fff', PAGES.dark, ['auto']],
  ['--peg-surface: #00000022; --peg-board: transparent'],
  ['--peg-surface: #000000cc'],
  ['--peg-surface: #ffffff22; --peg-accent: #e4572e55'],
  ['--peg-board: #ffffff22'],
  ['--peg-surface: #112233; --peg-board: #ffffff22'],
  ['--peg-surface: #b8c8ff; --peg-accent: #e4572e'],
  ['--peg-surface: #777; --peg-board: #787878'],
  ['--peg-surface: red; --peg-accent: gold; --peg-board: blue'],
  ['--peg-surface: #000; --peg-text: #224; --peg-accent: #000'],
  ['--peg-text: #8884; --peg-accent: transparent'],
  ['--peg-marble: #fff; --peg-selected: #000; --peg-hole: transparent'],
];

function pixelsIn({ width, data }, { left, top, right, bottom }) {
  const pixels = [];
  for (let y = Math.ceil(top * SCALE); y < Math.floor(bottom * SCALE); y++) {
    for (let x = Math.ceil(left * SCALE); x < Math.floor(right * SCALE); x++) {
      const at = 4 * (y * width + x);
      pixels.push([data[at], data[at + 1], data[at + 2]]);
    }
  }
  return pixels;
}

function luminance(pixel) {
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = pixel.map((part) => linear(part / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG 2's ratio between the lightest and the darkest pixel. */
function contrastIn(picture, box) {
  const values = pixelsIn(picture, box).map(luminance);
  values.sort((a, b) => a - b);
  return (values.at(-1) + 0.05) / (values[0] + 0.05);
}

/** Runs in the page. The box of each thing that must show, with the contrast that it needs. */
function thingsToSee({ shadowRoot }) {
  const things = [];
  const add = (name, needs, { left, top, right, bottom }, margin = 0) =>
    things.push({ name, needs, box: { left: left - margin, top, right: right + margin, bottom } });

  const texts = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const { parentElement: parent, data } = text;
    if (!/\w/.test(data) || !parent || parent.closest('svg, .spoken, [aria-disabled]')) continue;
    const isShown = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const range = new Range();
    range.selectNode(text);
    if (isShown && parent.offsetWidth > 1) add(data.trim(), 4.5, range.getClientRects()[0]);
  }
  for (const button of shadowRoot.querySelectorAll('.primary')) {
    const { left, top, height } = button.getBoundingClientRect();
    const middle = top + height / 2;
    add('the button’s edge', 3, { left, right: left, top: middle - 1, bottom: middle + 1 }, 3);
  }
  // The first holes are empty. A wooden peg's shading would pass this measure by itself.
  for (const shape of ['.pit', '.peg:not(.held) .marble', '.held .marble', '.target path']) {
    const found = shadowRoot.querySelector(`.flat .board ${shape}`);
    if (found) add(shape, 3, found.getBoundingClientRect(), 2);
  }
  return things;
}

describe('colours that a page sets', () => {
  const hosts = useHostPages();
  const pictureOf = async (page) => PNG.sync.read(Buffer.from(await page.screenshot()));

  function column(look, theme, colours, behind = PAGES[theme]) {
    const shared = `look="${look}" theme="${theme}" storage="none"`;
    return `<div style="width:320px;background:${behind};${colours}">
      ${game(`${shared} style="height:560px"`)}
      <peg-solitaire-teaser ${shared} href="/"></peg-solitaire-teaser></div>`;
  }

  async function open(columns) {
    const body = `<main style="position:absolute;inset:0;display:flex">${columns.join('')}</main>`;
    const page = await hosts.visit({ body, viewport: VIEWPORT });
    const handles = await page.$$('main > div > *');
    const widgets = handles.map((handle) => new Widget(page.mainFrame(), handle));
    for (const widget of widgets) await widget.run((element) => element.ready);
    return { page, widgets };
  }

  for (const [colours, behind, themes = ['light', 'dark']] of CASES) {
    it(`leave texts, buttons and flat marks readable: ${colours || 'none'}`, async () => {
      const { page, widgets } = await open(
        ['wood', 'flat'].flatMap((look) =>
          themes.map((theme) => column(look, theme, colours, behind)),
        ),
      );
      for (const widget of widgets) {
        if (await widget.game()) await widget.click('d3');
      }
      const picture = await pictureOf(page);
      const faint = [];
      for (const widget of widgets) {
        const where = await widget.run((one) => `${one.localName}, ${one.look}, ${one.theme}`);
        const things = await widget.run(thingsToSee);
        assert.ok(things.length >= (where.includes('solitaire, flat') ? 6 : 2), where);
        for (const { name, needs, box } of things) {
          const ratio = contrastIn(picture, box);
          if (!(ratio >= needs)) faint.push(`${where}: ${name} has ${ratio.toFixed(2)}`);
        }
      }
      assert.deepEqual(faint, []);
    });
  }

  /** What is set, what a pixel is taken from, and the colour that it must have. */
  const PAINTED = [
    ['--peg-surface: transparent', '.frame', [0, 128, 0]],
    ['--peg-surface: #b8c8ff; --peg-accent: #e4572e', '.primary', [228, 87, 46]],
    ['--peg-surface: #112233; --peg-board: #ffffff22', '.small-board', [49, 63, 78]],
    ['--peg-surface: #ccc; --peg-board: #ffffff22', '.small-board', [211, 211, 211]],
  ];
  for (const look of ['wood', 'flat']) {
    it(`are painted as they are given: ${look}`, async () => {
      const { page, widgets } = await open(
        PAINTED.map(([colours]) => column(look, 'light', colours, 'green')),
      );
      const picture = await pictureOf(page);
      for (const [index, [colours, selector, wanted]] of PAINTED.entries()) {
        const pixels = pixelsIn(picture, await widgets[2 * index + 1].box(selector));
        const isWanted = (pixel) => pixel.every((part, i) => Math.abs(part - wanted[i]) <= 1);
        assert.ok(pixels.filter(isWanted).length > pixels.length / 4, colours);
      }
    });
  }
});
