// Makes `demo/preview.jpg`, the picture of a link to the demo, from a game in the built script.
import { readFile } from 'node:fs/promises';
import puppeteer from 'puppeteer-core';
import { findChromium, isRoot } from './find-chromium.js';

const PAGE = `
  <style>
    body { display: flex; gap: 48px; align-items: center; height: 100vh; padding: 0 56px; }
    peg-solitaire { flex: none; width: 560px; }
    h1 { font-size: 104px; line-height: 1; }
    .lede { font-size: 38px; line-height: 1.25; }
  </style>
  <peg-solitaire puzzle="arrow" controls="board" theme="light" storage="none"></peg-solitaire>
  <div><h1>Leave just one.</h1><p class="lede">Peg solitaire, with a new puzzle every day</p></div>`;

const browser = await puppeteer.launch({
  executablePath: findChromium(),
  // Chromium will not start as root inside its sandbox.
  args: isRoot ? ['--no-sandbox'] : [],
});
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 630 });
  await page.setContent(
    `<!doctype html><style>${await readFile('demo/styles/site.css')}</style>${PAGE}`,
  );
  await page.addScriptTag({ path: 'dist/peg-solitaire-game.min.js' });
  await page.$eval('peg-solitaire', (game) => game.ready);
  await page.screenshot({ path: 'demo/preview.jpg', quality: 82 });
} finally {
  await browser.close();
}
