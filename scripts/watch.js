// Serves the demo. A saved file builds the demo again, unminified, and reloads its open pages.
import { cpSync, rmSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { copyPages } from './build/site.js';
import { STAMP } from './build/stamp.js';
import { serveSite } from './site-server.js';

// From here on, `site` is not what the tests expect.
rmSync(STAMP, { force: true });

const site = serveSite({ reloadsPages: true });
const unfinished = new Set();

// A change to the rules touches every bundle, so two threads share them.
for (const group of ['elements', 'demo']) {
  unfinished.add(group);
  const watcher = new Worker(new URL('watch-bundles.js', import.meta.url), { workerData: group });
  watcher.on('message', (state) => {
    if (state === 'building') return unfinished.add(group);
    unfinished.delete(group);
    if (unfinished.size) return;
    copyPages();
    // The parts are not built again here, so the single file stands in for the loader.
    cpSync('site/peg-solitaire.min.js', 'site/peg-solitaire-loader.js');
    site.reloadPages();
    console.log('Built.');
  });
}
