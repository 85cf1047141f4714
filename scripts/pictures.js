// Makes the picture of a link to the demo, and the README's, from games in the built script.
import { readFile } from 'node:fs/promises';
import puppeteer from 'puppeteer-core';
import { shortest } from '../dist/engine.js';
import { findChromium, isRoot } from './find-chromium.js';

const LINK_PREVIEW = `
  <style>
    body { display: flex; gap: 48px; align-items: center; height: 100vh; padding: 0 56px; }
    peg-solitaire { flex: none; width: 560px; }
    h1 { font-size: 104px; line-height: 1; }
    .lede { font-size: 38px; line-height: 1.25; }
  </style>
  <peg-solitaire puzzle="arrow" controls="board" theme="light" storage="none"></peg-solitaire>
  <div><h1>Leave just one.</h1><p class="lede">Peg solitaire, with a new puzzle every day</p></div>`;

/** `data-jumps` is how many jumps of a win at par are played. */
const SCREENS = `
  <style>
    body { display: flex; gap: 16px; max-width: none; margin: 0; padding: 16px; --peg-font: 'Liberation Sans', Arial, sans-serif; }
    body > * { flex: none; width: 340px; height: 600px; }
  </style>
  <peg-solitaire-daily storage="none" data-jumps="0"></peg-solitaire-daily>
  <peg-solitaire-daily storage="none" data-jumps="99"></peg-solitaire-daily>
  <peg-solitaire puzzle="arrow" look="flat" theme="dark" storage="none" data-jumps="12"></peg-solitaire>
  <peg-solitaire-course level="21" look="flat" storage="none" data-jumps="0"></peg-solitaire-course>`;

async function draw(browser, markup, viewport, options) {
  const page = await browser.newPage();
  await page.setViewport(viewport);
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const styles = await readFile('demo/styles/site.css');
  await page.setContent(`<!doctype html><html lang="en"><style>${styles}</style>${markup}`);
  await page.addScriptTag({ path: 'dist/peg-solitaire.min.js' });
  for (const element of await page.$$('[storage]')) {
    const count = await element.evaluate((one) => one.ready.then(() => one.dataset.jumps ?? 0));
    const game = await element.evaluateHandle((one) => one.player ?? one);
    const puzzle = await game.evaluate((one) => one.game.puzzle);
    for (const { from, to } of Number(count) ? shortest(puzzle).solution.slice(0, count) : [])
      await game.evaluate((one, from, to) => one.jump(from, to), from, to);
    await element.evaluate((one) => one.ready);
  }
  await page.screenshot(options);
}

const browser = await puppeteer.launch({
  executablePath: findChromium(),
  // Chromium will not start as root inside its sandbox.
  args: isRoot ? ['--no-sandbox'] : [],
});
try {
  const preview = { path: 'demo/preview.jpg', quality: 82 };
  await draw(browser, LINK_PREVIEW, { width: 1200, height: 630 }, preview);
  await draw(browser, SCREENS, { width: 1440, height: 632 }, { path: 'docs/screenshot.png' });
} finally {
  await browser.close();
}
