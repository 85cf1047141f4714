// Makes `demo/icons`, the app's icons for a home screen.
import puppeteer from 'puppeteer-core';
import { findChromium, isRoot } from './find-chromium.js';

const marble = (x, y) => `
  <ellipse cx="${x + 0.8}" cy="${y + 2.4}" rx="11.5" ry="11.3" fill="#5b3a16" opacity=".35"/>
  <circle cx="${x}" cy="${y}" r="11.5" fill="url(#marble)"/>`;

/** A system cuts its own shape from a square, and keeps only the middle four fifths for sure. */
const picture = ({ corner, scale }) => `
  <svg viewBox="-50 -50 100 100" style="position: fixed; inset: 0">
    <linearGradient id="wood" x2="0" y2="1">
      <stop stop-color="#eed0a2"/><stop offset="1" stop-color="#d9ab6e"/>
    </linearGradient>
    <linearGradient id="hole" x2="0" y2="1">
      <stop stop-color="#7d5224"/><stop offset="1" stop-color="#b98a50"/>
    </linearGradient>
    <radialGradient id="marble" cx=".36" cy=".3" r=".75">
      <stop stop-color="#a5def2"/><stop offset=".3" stop-color="#2a84b0"/>
      <stop offset="1" stop-color="#083c5a"/>
    </radialGradient>
    <rect x="-50" y="-50" width="100" height="100" rx="${corner}" fill="url(#wood)"/>
    <g transform="scale(${scale})">
      <circle r="7" fill="url(#hole)"/>
      ${marble(0, -26)}${marble(-26, 0)}${marble(26, 0)}${marble(0, 26)}
    </g>
  </svg>`;

const ICONS = {
  192: { size: 192, corner: 22, scale: 1.05 },
  512: { size: 512, corner: 22, scale: 1.05 },
  maskable: { size: 512, corner: 0, scale: 0.8 },
  'apple-touch': { size: 180, corner: 0, scale: 1 },
};

const browser = await puppeteer.launch({
  executablePath: findChromium(),
  // Chromium will not start as root inside its sandbox.
  args: isRoot ? ['--no-sandbox'] : [],
});
try {
  const page = await browser.newPage();
  for (const [name, icon] of Object.entries(ICONS)) {
    await page.setViewport({ width: icon.size, height: icon.size });
    await page.setContent(picture(icon));
    await page.screenshot({ path: `demo/icons/${name}.png`, omitBackground: true });
  }
} finally {
  await browser.close();
}
