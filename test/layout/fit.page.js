import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { legalJumps, play } from '../../dist/engine.js';
import { game } from '../support/host-fixtures.js';
import { BUNDLE, chromiumOnly, useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';

const ELEMENTS = {
  game: '<peg-solitaire storage="none" start-size="more" seed="fit"></peg-solitaire>',
  daily: '<peg-solitaire-daily storage="none" date="2026-12-08"></peg-solitaire-daily>',
  course: '<peg-solitaire-course storage="none" level="14"></peg-solitaire-course>',
};
const WAYS_IN = { game: 'setup', daily: 'archive', course: 'map' };
const SCREENS = ['812x330', '1280x590', '375x553'];
const SLOTS = ['970x500', '300x600', '1000x600'];
const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt'];

const sizeOf = (text) => {
  const [width, height] = text.split('x').map(Number);
  return { width, height };
};
const isInside = (box, outer) =>
  box.height > 0 &&
  ['left', 'top'].every((side) => box[side] >= outer[side] - 1) &&
  ['right', 'bottom'].every((side) => box[side] <= outer[side] + 1);

/** Runs in the page. What has to be scrolled to, sticks out sideways, or has a label on two lines. */
function flaws(element) {
  const roots = [element.shadowRoot, element.player?.shadowRoot].filter(Boolean);
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const isWrapped = (label) => {
    const range = new Range();
    range.selectNodeContents(label);
    const isHidden = label.offsetWidth <= 1;
    return !isHidden && new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  };
  return [
    ...all('.frame, .tray').filter((one) => one.scrollHeight > one.clientHeight + 1),
    ...all('.frame, .tray, .panel, .cover').filter((one) => one.scrollWidth > one.clientWidth + 1),
    ...all('[part=button] > span, dt > span').filter(isWrapped),
  ].map((one) => one.className || one.textContent);
}

describe('an element', () => {
  const hosts = useHostPages();

  async function open(body, options) {
    const page = await hosts.visit({ body, ...options });
    const element = await Widget.find(page.mainFrame(), 'body > *');
    const inner = await element.handle.evaluateHandle((one) => one.player ?? one);
    return { element, player: new Widget(element.frame, inner), page };
  }

  const settle = (page) =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const pressAtOnce = async (widget, action) => {
    await widget.run(
      ({ shadowRoot }, action) => shadowRoot.querySelector(`[data-action=${action}]`).click(),
      action,
    );
    await settle(widget.page);
  };
  const jumpAtOnce = (player) => (jump) =>
    player.run((game, { from, to }) => game.jump(from, to), jump);

  for (const [kind, markup] of Object.entries(ELEMENTS)) {
    it(`has its board, words and buttons on a small screen: ${kind}`, async () => {
      const { element, player, page } = await open(markup);
      for (const size of SCREENS) {
        const { width, height } = sizeOf(size);
        await page.setViewport({ width, height });
        await settle(page);
        const screen = { left: 0, top: 0, right: width, bottom: height };
        const boxes = [await element.box()];
        for (const part of ['board', 'toolbar', 'status'])
          boxes.push(await player.box(`[part=${part}]`));
        assert.ok(
          boxes.every((box) => isInside(box, screen)),
          size,
        );
        assert.ok((await player.box('[data-hole]')).width >= 30, size);
        assert.deepEqual(await element.run(flaws), [], size);
      }
    });

    it(`fills a slot, and opens everything inside it: ${kind}`, async () => {
      const { element, player, page } = await open(markup, { viewport: sizeOf('1100x700') });
      const checkSlots = async (what) => {
        for (const size of SLOTS) {
          const { width, height } = sizeOf(size);
          await element.run(
            (one, style) => (one.style = style),
            `width:${width}px;height:${height}px`,
          );
          await settle(page);
          const frame = await element.box('[part=frame]');
          assert.deepEqual([frame.width, frame.height], [width, height]);
          assert.equal(await element.run((one) => one.scrollHeight), height);
          assert.deepEqual(await element.run(flaws), [], `${what} at ${size}`);
        }
      };
      await checkSlots('the start');
      await player.win(jumpAtOnce(player));
      await checkSlots('the result');
      await pressAtOnce(player, 'menu');
      await checkSlots('the menu');
      await pressAtOnce(element, WAYS_IN[kind]);
      await checkSlots(WAYS_IN[kind]);
    });

    it(`keeps its size up to the result, and its board up to the last jump: ${kind}`, async () => {
      const { element, player } = await open(markup, { viewport: sizeOf('390x664') });
      const boxes = async () => [await element.box(), await player.box('[part=board]')];
      const before = await boxes();
      await player.win(async (jump) => {
        assert.deepEqual(await boxes(), before);
        await player.jumpByClicks(jump);
      });
      assert.deepEqual(await element.box(), before[0]);
      assert.ok(isInside(await player.box('[part=result]'), before[0]));
    });

    it(`wraps no label in any language at 300px, nor from right to left: ${kind}`, async () => {
      const scripts = [BUNDLE, ...LANGUAGES.slice(1).map((language) => `/locales/${language}.js`)];
      const { element, player, page } = await open(markup, {
        scripts,
        viewport: sizeOf('316x800'),
      });
      const checkLanguages = async () => {
        for (const lang of LANGUAGES) {
          await element.run(
            (one, lang) => Object.assign(one, { lang, dir: lang === 'pt' ? 'rtl' : '' }),
            lang,
          );
          await settle(page);
          assert.deepEqual(await element.run(flaws), [], lang);
        }
      };
      await checkLanguages();
      let { position } = await player.game();
      for (let jump; (jump = legalJumps(position).at(-1)); position = play(position, [jump]))
        await jumpAtOnce(player)(jump);
      await checkLanguages();
      await player.run((game) => game.finish());
      await checkLanguages();
      await pressAtOnce(player, 'menu');
      await checkLanguages();
    });

    it(
      `holds with a large font, and at 200% zoom: ${kind}`,
      chromiumOnly('set the font size'),
      async () => {
        const { element, player, page } = await open(markup, { viewport: sizeOf('640x295') });
        assert.ok(isInside(await player.box('[part=status]'), await player.box('.tray')));
        assert.ok((await player.box('[part=toolbar]')).bottom <= 295);
        const session = await page.createCDPSession();
        await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
        await page.setViewport(sizeOf('375x553'));
        await settle(page);
        assert.deepEqual(await element.run(flaws), []);
        assert.ok((await player.box('[data-hole]')).width >= 30);
      },
    );
  }

  it('keeps a width that the page has set, on any screen', async () => {
    const { element, page } = await open(game('style="width:420px"'));
    for (const size of SCREENS.slice(0, 2)) {
      await page.setViewport(sizeOf(size));
      assert.equal((await element.box()).width, 420);
    }
  });

  it('keeps the focus in view after a win by keyboard on the top hole', async () => {
    const body = `${game('', 'triangle:o/xo/xoo/oooo/ooooo')}<div style="height:2000px"></div>`;
    const { player, page } = await open(body, { viewport: sizeOf('1366x625') });
    for (const hole of [4, 1]) {
      await player.run(
        ({ shadowRoot }, hole) => shadowRoot.querySelector(`[data-hole="${hole}"]`).focus(),
        hole,
      );
      await page.keyboard.press('Enter');
    }
    assert.equal((await player.game()).status, 'won');
    assert.ok(isInside(await player.box(':focus'), { left: 0, top: 0, right: 1366, bottom: 625 }));
  });
});
