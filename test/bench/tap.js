// How long a tap takes to show on a slow phone. Run after a build.
import { setTimeout as delay } from 'node:timers/promises';
import { generate } from '../../dist/engine.js';
import { launchBrowser } from '../support/browser.js';

const SCRIPT = 'dist/peg-solitaire.min.js';
const SLOWDOWN = 6;
const GAMES = 3;
/** Long enough for the last jump's animation to end. */
const PAUSE_MS = 300;

/** Runs in the page. A tap lasts from the touch until the frame that shows its effect is painted. */
function timeTaps(widget) {
  window.taps = [];
  let tap;
  const { update } = widget;
  const status = () => widget.shadowRoot.querySelector('[role=status]').textContent;
  widget.update = (changes) => {
    const before = status();
    update.call(widget, changes);
    if (!tap) return;
    tap.redraws++;
    if (status() === before || window.taps.includes(tap)) return;
    const shown = tap;
    window.taps.push(shown);
    requestAnimationFrame(() => {
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = () => (shown.ms = performance.now() - shown.start);
      afterPaint.port2.postMessage('');
    });
  };
  addEventListener('pointerdown', () => (tap = { start: performance.now(), redraws: 0 }), true);
}

/** Wins the English game on a phone-sized touch screen, tapping each peg and each hole. */
async function playOnce(browser) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 390, height: 844, hasTouch: true, isMobile: true });
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><peg-solitaire></peg-solitaire>',
  );
  await page.addScriptTag({ path: SCRIPT });
  await page.$eval('peg-solitaire', (widget) => widget.ready);
  await page.$eval('peg-solitaire', timeTaps);
  const centres = await page.$$eval('>>> [data-hole]', (holes) =>
    holes.map((hole) => {
      const { x, y, width, height } = hole.getBoundingClientRect();
      return [hole.dataset.hole, [x + width / 2, y + height / 2]];
    }),
  );
  await page.emulateCPUThrottling(SLOWDOWN);
  const session = await page.createCDPSession();
  for (const hole of generate({}).solution.flatMap(({ from, to }) => [from, to])) {
    const [x, y] = new Map(centres).get(hole);
    // Both halves are sent at once, so that no time passes outside the page.
    await Promise.all([
      session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] }),
      session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]);
    await delay(PAUSE_MS);
  }
  const { taps, won } = await page.$eval('peg-solitaire', ({ game }) => ({
    taps: window.taps,
    won: game.won,
  }));
  await context.close();
  if (!won) throw new Error('The taps did not win the game.');
  return taps;
}

function summary(taps) {
  const times = taps.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share) => Number(times[Math.floor(share * (times.length - 1))].toFixed(1));
  const redraws = taps.reduce((sum, tap) => sum + tap.redraws, 0) / taps.length;
  return { 'median ms': at(0.5), '90% ms': at(0.9), 'redraws a tap': Number(redraws.toFixed(2)) };
}

const taps = [];
const browser = await launchBrowser();
try {
  for (let game = 0; game < GAMES; game++) taps.push(...(await playOnce(browser)));
} finally {
  await browser.close();
}
console.log(`\nTap to paint, with the processor slowed ${SLOWDOWN} times`);
console.table({ 'English board': summary(taps) });
