import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { SHEET, game } from '../support/host-fixtures.js';
import { BUNDLE, useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

const HOSTILE_STYLES = `
  html { font-size: 10px }
  body, peg-solitaire, peg-solitaire-sheet {
    font: italic small-caps bold 31px/3 monospace; color: red; letter-spacing: 4px;
    word-spacing: 9px; text-transform: uppercase; text-align: right; text-indent: 30px;
    text-shadow: 2px 2px red; white-space: pre; word-break: break-all; list-style: square inside;
    fill: red; stroke: red; stroke-width: 9; --text: red; --surface: red; --wood: red;
  }
  * { box-sizing: content-box }
  div, p, button, svg, circle, select, .board, .frame { padding: 20px !important; border: solid red }`;

const PARENTS = {
  'flex row': 'display:flex',
  'centred flex column': 'display:flex;flex-direction:column;align-items:center',
  'centred grid': 'display:grid;place-items:center',
  'auto grid column': 'display:grid;grid-template-columns:auto 1fr',
  'inline block': 'display:inline-block',
  float: 'float:left',
  'table cell': 'display:table-cell',
  'absolute box': 'position:absolute',
};
const PHONE = { width: 320, height: 640 };

const sidewaysScroll = (widget) =>
  widget.run(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

describe('the layout of a host page', () => {
  const hosts = useHostPages();

  it('changes no pixel of either element with hostile global styles', async () => {
    const widget = await hosts.widget({
      head: '<style>body { margin: 0 }</style>',
      body: game() + SHEET,
      viewport: { width: 1000, height: 1800 },
    });
    await Widget.find(widget.frame, 'peg-solitaire-sheet');
    await widget.press('solution');
    const styles = await widget.page.addStyleTag({ content: HOSTILE_STYLES });
    const picture = async (hostile) => {
      await styles.evaluate((style, on) => void (style.disabled = !on), hostile);
      return widget.page.screenshot({ encoding: 'base64' });
    };
    // Firefox loads the text box's resize grip late. A real difference would show in every pair.
    let same = false;
    for (let pairs = 0; pairs < 5 && !same; pairs++)
      same = (await picture(false)) === (await picture(true));
    assert.ok(same);
  });

  it('may run right to left: the text follows, the board and its arrow keys do not', async () => {
    const widget = await hosts.widget({ root: 'lang="en" dir="rtl"' });
    assert.ok((await widget.box('[data-hole=a4]')).x < (await widget.box('[data-hole=g4]')).x);
    const [undo, hint] = ['[data-action=undo]', '[data-action=hint]'];
    assert.ok((await widget.box(undo)).x > (await widget.box(hint)).x);
    await widget.click('a4');
    await widget.page.keyboard.press('ArrowRight');
    assert.equal(await widget.run(({ shadowRoot }) => shadowRoot.activeElement.dataset.hole), 'b4');
    await widget.win((jump) => widget.drag(jump));
  });

  for (const [tag, markup] of [
    ['peg-solitaire', game()],
    ['peg-solitaire-sheet', SHEET],
  ]) {
    it(`gives <${tag}> a good width in flex, grid and shrink-to-fit parents`, async () => {
      const widget = await hosts.widget({ body: `<div>${markup}</div>` });
      for (const viewport of [{ width: 1000, height: 900 }, PHONE]) {
        await widget.page.setViewport(viewport);
        for (const [name, style] of Object.entries(PARENTS)) {
          await widget.run((element, style) => (element.parentNode.style = style), style);
          const { width } = await widget.box('[part=frame]');
          const where = `${width}px in a ${name}, on a page of ${viewport.width}px`;
          assert.ok(width >= Math.min(500, viewport.width - 40), where);
          assert.equal(await sidewaysScroll(widget), 0, where);
        }
      }
    });

    it(`has no stray space around <${tag}>, and none at all when it is hidden`, async () => {
      const widget = await hosts.widget({ body: `<div>${markup}</div>` });
      const parentHeight = () =>
        widget.run((element) => element.parentNode.getBoundingClientRect().height);
      const frame = await widget.box('[part=frame]');
      assert.deepEqual(await widget.box(), frame);
      assert.equal(await parentHeight(), frame.height);

      await widget.page.addStyleTag({ content: `${tag} { display: block }` });
      await widget.run((element) => (element.hidden = true));
      assert.equal(await parentHeight(), 0);
    });
  }

  it('keeps its box, and the board in its middle, in a shrink-to-fit parent while panels open', async () => {
    const widget = await hosts.widget({ body: `<div style="float:left">${game()}</div>` });
    const places = async () => {
      const { x, width } = await widget.box('[part=board]');
      return { box: await widget.box(), middle: Math.round(x + width / 2) };
    };
    const before = await places();
    await widget.press('howToPlay');
    await until(() => widget.has('[part=panel]'), 'the panel');
    assert.deepEqual(await places(), before);
  });

  for (const language of ['en', 'de', 'fr', 'es', 'pt']) {
    it(`never scrolls sideways at 320px, whatever is open (${language})`, async () => {
      const widget = await hosts.widget({
        root: `lang="${language}"`,
        scripts: language === 'en' ? [BUNDLE] : [BUNDLE, `/locales/${language}.js`],
        body: `<peg-solitaire board="wiegleb" seed="${'w'.repeat(60)}"></peg-solitaire>${SHEET}`,
        viewport: PHONE,
      });
      const sheet = await Widget.find(widget.frame, 'peg-solitaire-sheet');
      const rowTops = await widget.run(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('.toolbar button')].map(({ offsetTop }) => offsetTop),
      );
      assert.equal(new Set(rowTops).size, 1, 'the buttons stand in one row');
      const overflowAfter = (element, selectors) =>
        element.run(async (element, selectors) => {
          const found = [];
          for (const selector of selectors) {
            element.shadowRoot.querySelector(selector).click();
            await window.probe.pause(0);
            const frame = element.shadowRoot.querySelector('[part=frame]');
            if (frame.scrollWidth > frame.clientWidth) found.push(selector);
            const { scrollWidth, clientWidth } = document.documentElement;
            if (scrollWidth > clientWidth) found.push(`the page, by ${selector}`);
          }
          return found;
        }, selectors);
      const actions = (...names) => names.map((name) => `[data-action=${name}]`);
      const entries = ['tools', 'jumpList', 'menu', 'setup', 'menu', 'records', 'menu', 'solution'];
      const presses = actions('howToPlay', 'menu', ...entries, 'menu', 'showSolution');
      assert.deepEqual(await overflowAfter(widget, presses), []);
      assert.deepEqual(await overflowAfter(sheet, [...actions('showSolutions'), '.pick']), []);
    });
  }

  it('is not stretched by a tall neighbour in a row', async () => {
    const body = `<div style="display:flex">${game()}<div style="height:3000px"></div></div>`;
    assert.ok((await (await hosts.widget({ body })).box()).height < 900);
  });
});
