// What the loader and a single file cost a page on a slow phone, in Chromium. Run after a build.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../support/browser.js';

const RUNS = 5;
const SLOWDOWN = 4;
const SLOW_LINE = { download: 1.6e6 / 8, upload: 750e3 / 8, latency: 150 };
const SCREENS = { phone: { width: 390, height: 844 }, desktop: { width: 1366, height: 900 } };
const SCRIPTS = {
  loader: '<script src="/peg-solitaire-loader.js"></script>',
  'single file': '<script defer src="/peg-solitaire.min.js"></script>',
};
const ELEMENTS = {
  teaser: '<peg-solitaire-teaser href="/" since="2020-01-01"></peg-solitaire-teaser>',
  game: '<peg-solitaire></peg-solitaire>',
  daily: '<peg-solitaire-daily date="2026-12-10"></peg-solitaire-daily>',
  course: '<peg-solitaire-course></peg-solitaire-course>',
  sheet: '<peg-solitaire-sheet seed="bench"></peg-solitaire-sheet>',
};

/** Runs in the page, from its start. It only watches, so that it asks the loader for nothing. */
function watch() {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
  const hasBoard = () => {
    const element = document.querySelector('main > *');
    return (element?.player ?? element)?.shadowRoot?.querySelector(
      '[data-hole], .start > svg, .small-pegs[d^=M]',
    );
  };
  window.measured = new Promise((resolve) => {
    const finish = () => {
      const ms = performance.now();
      const scripts = performance
        .getEntriesByType('resource')
        .filter(({ name }) => /js$/.test(name));
      const bytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
      setTimeout(() => resolve({ ms, bytes, shift }), 300);
    };
    const look = () => (hasBoard() ? setTimeout(finish) : requestAnimationFrame(look));
    look();
  });
}

let pageText = '';
const packed = new Map();
const server = createServer(({ url }, response) => {
  if (!url.endsWith('.js'))
    return response.writeHead(200, { 'Content-Type': 'text/html' }).end(pageText);
  if (!packed.has(url)) packed.set(url, gzipSync(readFileSync(`dist${url}`), { level: 9 }));
  response.writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Encoding': 'gzip' });
  response.end(packed.get(url));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await launchBrowser();

async function load(script, element, viewport) {
  pageText = `<!doctype html><meta name="viewport" content="width=device-width">${SCRIPTS[script]}
    <h1>Puzzles</h1><main>${ELEMENTS[element]}</main>${'<p>The rest of the page.</p>'.repeat(40)}`;
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(viewport);
  await page.emulateNetworkConditions(SLOW_LINE);
  await page.emulateCPUThrottling(SLOWDOWN);
  await page.evaluateOnNewDocument(watch);
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page.evaluate(() => window.measured).finally(() => context.close());
}

const costs = {};
for (const element of Object.keys(ELEMENTS)) {
  const phone = await load('loader', element, SCREENS.phone);
  const desktop = await load('loader', element, SCREENS.desktop);
  costs[element] = {
    KiB: +(phone.bytes / 1024).toFixed(1),
    'shift, phone': +phone.shift.toFixed(3),
    'shift, desktop': +desktop.shift.toFixed(3),
  };
}
const loaderKiB = (packed.get('/peg-solitaire-loader.js').length / 1024).toFixed(1);
console.log(`\nUp to the first board, with the loader, which is ${loaderKiB} KiB after gzip`);
console.table(costs);

const times = { loader: [], 'single file': [] };
for (let run = 0; run < RUNS; run++) {
  for (const script in times) times[script].push((await load(script, 'daily', SCREENS.phone)).ms);
}
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[(RUNS - 1) / 2]);
console.log(`The daily's first board on a slow phone, median of ${RUNS} in ms`);
console.table({ loader: median(times.loader), 'single file': median(times['single file']) });

await browser.close();
server.close();
