// Serves the demo. A saved file builds the demo again, unminified, and reloads its open pages.
import { rmSync } from 'node:fs';
import { watch } from 'rollup';
import { demoScripts } from './build/demo-scripts.js';
import { languageScripts } from './build/languages.js';
import { singleScript } from './build/single-script.js';
import { copyPages } from './build/site.js';
import { STAMP } from './build/stamp.js';
import { serveSite } from './site-server.js';

/** An editor may write a file twice for one save. */
const SETTLE_MS = 50;

const bundles = [
  singleScript({ file: 'site/peg-solitaire.min.js', entry: 'index', isMinified: false }),
  ...languageScripts('site'),
  ...demoScripts,
];

// The pages are copied, not bundled. Any bundle can watch them, and the last is a small one.
bundles.at(-1).plugins.push({
  name: 'watch-pages',
  buildStart() {
    this.addWatchFile('demo');
  },
});

// From here on, `site` is not what the tests expect.
rmSync(STAMP, { force: true });

const site = serveSite({ reloadsPages: true });
const watcher = watch(
  bundles.map((bundle) => ({ ...bundle, logLevel: 'silent', watch: { buildDelay: SETTLE_MS } })),
);

let hasFailed = false;
watcher.on('event', async ({ code, error, result }) => {
  await result?.close();
  if (code === 'START') hasFailed = false;
  if (code === 'ERROR') {
    hasFailed = true;
    console.error(error.message);
  }
  if (code === 'END' && !hasFailed) {
    copyPages();
    site.reloadPages();
    console.log('Built.');
  }
});
