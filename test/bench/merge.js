// How long ten years of days take to merge. Run after a build.
import { mergeProgress } from '../../dist/engine.js';
import { launchBrowser } from '../support/browser.js';
import { madeUpProgress } from '../support/made-up-progress.js';
import { startServer } from '../support/server.js';

const RUNS = 7;
const [one, other] = ['one', 'other'].map((seed) => madeUpProgress(3653, { seed }));

function summary(times) {
  const [first] = times;
  const median = times.toSorted((a, b) => a - b)[RUNS >> 1];
  return { 'first ms': Math.round(first), 'median ms': Math.round(median) };
}

function inNode(a, b) {
  return Array.from({ length: RUNS }, () => {
    const start = performance.now();
    mergeProgress(a, b);
    return performance.now() - start;
  });
}

/** Runs in the page. Each run merges the second into a storage that holds the first. */
async function inDaily(daily, stored, incoming, runs) {
  const times = [];
  while (times.length < runs) {
    localStorage.clear();
    await daily.mergeProgress(stored);
    const start = performance.now();
    await daily.mergeProgress(incoming);
    times.push(performance.now() - start);
  }
  return times;
}

const rows = {
  'engine, every day differs': summary(inNode(one, other)),
  'engine, the same days': summary(inNode(one, structuredClone(one))),
};
const [server, browser] = [await startServer(), await launchBrowser()];
try {
  const page = await browser.newPage();
  await page.goto(
    server.publish(
      '<script src="/peg-solitaire.min.js"></script><peg-solitaire-daily seed="gazette">',
    ),
  );
  const time = async (stored) =>
    summary(await page.$eval('peg-solitaire-daily', inDaily, stored, one, RUNS));
  rows['daily, into empty storage'] = await time(null);
  rows['daily, every day differs'] = await time(other);
  rows['daily, the same days'] = await time(one);
} finally {
  server.close();
  await browser.close();
}
console.log(`\nMerging ten years of days, ${JSON.stringify(one).length} bytes`);
console.table(rows);
