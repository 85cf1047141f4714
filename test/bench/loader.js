// What the loader and a single file cost a page on a slow phone, in Chromium. Run after a build.
// Name the `dist` of another build, and the two are measured by turns.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../support/browser.js';

const BUILDS = ['dist', ...process.argv.slice(2)];
const RUNS = 5;
/** By then an untouched element has fetched all that it ever will. */
const SETTLED_MS = 1500;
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
  practice: '<peg-solitaire-practice></peg-solitaire-practice>',
  sheet: '<peg-solitaire-sheet seed="bench"></peg-solitaire-sheet>',
};

/** Runs in the page, from its start. It only watches, so that it asks the loader for nothing. */
function watch(waitMs) {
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
    const fetched = () =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => /js$/.test(name))
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    const finish = () => {
      const first = { ms: performance.now(), bytes: fetched() };
      setTimeout(() => resolve({ ...first, allBytes: fetched(), shift }), waitMs);
    };
    const look = () => (hasBoard() ? setTimeout(finish) : requestAnimationFrame(look));
    look();
  });
}

let pageText = '';
let build = '';
const packed = new Map();
const server = createServer(({ url }, response) => {
  if (!url.endsWith('.js'))
    return response.writeHead(200, { 'Content-Type': 'text/html' }).end(pageText);
  // The last page may still ask for a part of the other build.
  const file = [build, ...BUILDS].map((folder) => folder + url).find(existsSync);
  if (!packed.has(file)) packed.set(file, gzipSync(readFileSync(file), { level: 9 }));
  response.writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Encoding': 'gzip' });
  response.end(packed.get(file));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await launchBrowser();

async function load(script, element, viewport, waitMs = 0) {
  pageText = `<!doctype html><meta name="viewport" content="width=device-width">${SCRIPTS[script]}
    <h1>Puzzles</h1><main>${ELEMENTS[element]}</main>${'<p>The rest of the page.</p>'.repeat(40)}`;
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(viewport);
  await page.emulateNetworkConditions(SLOW_LINE);
  await page.emulateCPUThrottling(SLOWDOWN);
  await page.evaluateOnNewDocument(watch, waitMs);
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page.evaluate(() => window.measured).finally(() => context.close());
}

/** An older build may lack an element. */
const has = (folder, element) => existsSync(`${folder}/entries/${element}.js`);
const inKiB = (bytes) => +(bytes / 1024).toFixed(1);
for (build of BUILDS) {
  const costs = {};
  for (const element of Object.keys(ELEMENTS).filter((one) => has(build, one))) {
    const phone = await load('loader', element, SCREENS.phone, SETTLED_MS);
    const desktop = await load('loader', element, SCREENS.desktop, 300);
    costs[element] = {
      'KiB, first board': inKiB(phone.bytes),
      'KiB, untouched': inKiB(phone.allBytes),
      'shift, phone': +phone.shift.toFixed(3),
      'shift, desktop': +desktop.shift.toFixed(3),
    };
  }
  const loaderKiB = inKiB(packed.get(`${build}/peg-solitaire-loader.js`).length);
  console.log(`\n${build} with the loader, which is ${loaderKiB} KiB after gzip`);
  console.table(costs);
}

const CASES = [
  ['loader', 'game'],
  ['loader', 'daily'],
  ['loader', 'practice'],
  ['single file', 'daily'],
];
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[(RUNS - 1) / 2]);
const medians = {};
for (const [script, element] of CASES) {
  const times = BUILDS.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (build of BUILDS.filter((one) => has(one, element)))
      times[BUILDS.indexOf(build)].push((await load(script, element, SCREENS.phone)).ms);
  }
  medians[`${element}, ${script}`] = Object.fromEntries(
    BUILDS.map((name, i) => [name, median(times[i])]),
  );
}
console.log(`The first board on a slow phone, median of ${RUNS} in ms`);
console.table(medians);

await browser.close();
server.close();
