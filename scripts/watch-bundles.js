// A thread of watch.js. It builds one group of bundles whenever a file of theirs is saved, and
// reports `building`, then `built` unless that failed.
import { parentPort, workerData } from 'node:worker_threads';
import { watch } from 'rollup';
import { demoScripts } from './build/demo-scripts.js';
import { languageScripts } from './build/languages.js';
import { singleScript } from './build/single-script.js';

/** An editor may write a file twice for one save. */
const SETTLE_MS = 50;

const GROUPS = {
  elements: [
    singleScript({ file: 'site/peg-solitaire.min.js', entry: 'index', isMinified: false }),
  ],
  demo: [...languageScripts((language) => `site/locales/${language}.js`), ...demoScripts],
};

// The pages are copied, not bundled. Any bundle can watch them, and the last is a small one.
GROUPS.demo.at(-1).plugins.push({
  name: 'watch-pages',
  buildStart() {
    this.addWatchFile('demo');
  },
});

const options = { logLevel: 'silent', watch: { buildDelay: SETTLE_MS } };
const watcher = watch(GROUPS[workerData].map((bundle) => ({ ...bundle, ...options })));

let hasFailed = false;
watcher.on('event', async ({ code, error, result }) => {
  await result?.close();
  if (code === 'START') {
    hasFailed = false;
    parentPort.postMessage('building');
  }
  if (code === 'ERROR') {
    hasFailed = true;
    console.error(error.message);
  }
  if (code === 'END' && !hasFailed) parentPort.postMessage('built');
});
