// What the widgets cost a host page, in Chromium. Run after a build.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { generate } from '../../dist/engine.js';
import { launchBrowser } from '../support/browser.js';
import { ENDLESS_PUZZLE, STRICT_POLICY, game, policyHeader } from '../support/host-fixtures.js';
import { startServer } from '../support/server.js';

const RUNS = 5;
const SEARCH_MS = 8000;
const GRADED_SHEET =
  '<peg-solitaire-sheet seed="bench" count="48" difficulty="rising"></peg-solitaire-sheet>';

const server = await startServer();
const browser = await launchBrowser();

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const median = (values) => percentile(values, 0.5);
const rounded = (value) => +value.toFixed(1);

/** A context of its own has its own process, so that no run profits from code compiled earlier. */
async function onPage(body, policy, measure) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1000, height: 900 });
  await page.goto(server.publish(`<!doctype html><body>${body}`, policyHeader(policy)));
  await page.evaluate(() => {
    window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    window.loadScript = () =>
      new Promise((onload) => {
        const script = document.createElement('script');
        document.head.append(Object.assign(script, { src: '/peg-solitaire.min.js', onload }));
      });
  });
  return measure(page).finally(() => context.close());
}

async function heapKiB(page) {
  const session = await page.createCDPSession();
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + embedderHeapUsedSize) / 1024;
}

/** From asking for the script until every board is painted. Memory is script heap and DOM. */
async function startUp(count) {
  const runs = [];
  while (runs.length < RUNS) {
    await onPage('<peg-solitaire></peg-solitaire>'.repeat(count), undefined, async (page) => {
      const before = await heapKiB(page);
      const ms = await page.evaluate(async () => {
        const start = performance.now();
        await window.loadScript();
        await Promise.all([...document.body.children].map((widget) => widget.ready));
        await window.painted();
        return performance.now() - start;
      });
      runs.push({ ms, kiB: (await heapKiB(page)) - before });
    });
  }
  const [ms, kiB] = ['ms', 'kiB'].map((key) => median(runs.map((run) => run[key])));
  return {
    ms: rounded(ms),
    'ms each': rounded(ms / count),
    KiB: Math.round(kiB),
    'KiB each': Math.round(kiB / count),
  };
}

/** From the click on the landing hole until the DOM is up to date, through a first game. */
async function jumps() {
  const times = await onPage('<peg-solitaire></peg-solitaire>', undefined, (page) =>
    page.evaluate(async (solution) => {
      await window.loadScript();
      const widget = document.querySelector('peg-solitaire');
      await widget.ready;
      const click = (hole) => widget.shadowRoot.querySelector(`[data-hole=${hole}]`).click();
      const times = [];
      for (const { from, to } of solution) {
        click(from);
        await window.painted();
        const start = performance.now();
        click(to);
        await widget.updateComplete;
        times.push(performance.now() - start);
        await window.painted();
      }
      if (!widget.game.won) throw new Error('The clicks did not win the game.');
      return times;
    }, generate({}).solution),
  );
  const at = (share) => rounded(percentile(times, share));
  return { 'median ms': at(0.5), '90% ms': at(0.9), 'worst ms': at(1) };
}

/**
 * The main thread's tasks, layout and paint included, from a trace. Processor time leaves out
 * what other programs took from the thread.
 */
async function tasksDuring(page, work) {
  await page.tracing.start({
    categories: ['-*', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await page.evaluate(() => void performance.mark('main thread'));
  await work();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const main = traceEvents.find(({ name }) => name === 'main thread');
  const tasks = traceEvents.filter(
    ({ name, pid, tid, dur }) => name === 'RunTask' && pid === main.pid && tid === main.tid && dur,
  );
  const longest = (key) =>
    rounded(tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000);
  return {
    'longest ms': longest('dur'),
    'longest processor ms': longest('tdur'),
    'over 50 ms': tasks.filter(({ dur }) => dur > 50_000).length,
  };
}

const longSearch = (policy) =>
  onPage(game('hints="off"', ENDLESS_PUZZLE), policy, async (page) => {
    await page.evaluate(async () => {
      await window.loadScript();
      await document.body.firstChild.ready;
      await window.painted();
    });
    return tasksDuring(page, () =>
      page.$eval(
        'peg-solitaire',
        (widget, ms) => {
          widget.hints = 'ask';
          return Promise.race([widget.requestHint(), new Promise((done) => setTimeout(done, ms))]);
        },
        SEARCH_MS,
      ),
    );
  });

const gradedSheet = (policy) =>
  onPage('', policy, async (page) => {
    await page.evaluate(() => window.loadScript());
    return tasksDuring(page, () =>
      page.evaluate(async (markup) => {
        document.body.innerHTML = markup;
        const sheet = document.body.firstChild;
        await sheet.ready;
        await window.painted();
        if (sheet.challenges.length !== 48) throw new Error('The sheet was not made.');
      }, GRADED_SHEET),
    );
  });

function gzippedKiB(file) {
  return rounded(gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length / 1024);
}

try {
  console.log(`${await browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  console.log('\nKiB after gzip');
  const files = ['peg-solitaire.min.js', 'peg-solitaire-game.min.js', 'locales/de.js'];
  console.table(Object.fromEntries(files.map((file) => [file, gzippedKiB(file)])));
  console.log(`\nScript request to painted boards, median of ${RUNS} cold starts`);
  console.table({
    'first board': await startUp(1),
    '5 widgets': await startUp(5),
    '50 widgets': await startUp(50),
  });
  console.log('\nScript time for a jump');
  console.table({ 'English board': await jumps() });
  console.log('\nMain-thread tasks');
  console.table({
    'long search, worker': await longSearch(),
    'long search, no worker': await longSearch(STRICT_POLICY),
    '48 graded challenges, worker': await gradedSheet(),
    '48 graded challenges, no worker': await gradedSheet(STRICT_POLICY),
  });
} finally {
  server.close();
  await browser.close();
}
