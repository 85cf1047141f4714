// Runs the tests in the named folders or files of `test`, or else all that `npm test` covers.
//
// A file's ending says where it runs: `.test.js` in Node, `.element.js` in a page beside the
// elements, and `.page.js` in Node with a browser to drive. `--in-browser` leaves out the first.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureChromium } from './find-chromium.js';

/** These need programs beyond Chromium or take minutes, so they run only when they are named. */
const ON_REQUEST = ['firefox102', 'package', 'webkit', 'wordpress'];

const nodeRunner = (concurrency) => [
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${concurrency}`,
];

const RUNNERS = {
  '.test.js': nodeRunner(2),
  '.element.js': ['node_modules/@web/test-runner/dist/bin.js'],
  '.page.js': nodeRunner(1),
};

const allFiles = readdirSync('test', { recursive: true }).map((file) => join('test', file));

function filesOf(name) {
  const path = join('test', name.replace(/^test[\\/]/, ''));
  const files = allFiles.filter((file) => !relative(path, file).startsWith('..'));
  if (files.length) return files;
  throw new Error(`There is no ${path}. Name one of: ${readdirSync('test').join(', ')}.`);
}

function run(names, inBrowserOnly) {
  const files = names.length
    ? names.flatMap(filesOf)
    : allFiles.filter((file) => !ON_REQUEST.includes(file.split(sep)[1]));
  const failed = [];
  for (const [ending, runner] of Object.entries(RUNNERS)) {
    const own = files.filter((file) => file.endsWith(ending));
    const needsBrowser = ending !== '.test.js';
    if (!own.length || (inBrowserOnly && !needsBrowser)) continue;
    if (needsBrowser) ensureChromium();
    const { status } = spawnSync(process.execPath, [...runner, ...own], { stdio: 'inherit' });
    if (status !== 0) failed.push(`*${ending}`);
  }
  if (failed.length) throw new Error(`Failed: ${failed.join(', ')}`);
}

try {
  const options = { 'in-browser': { type: 'boolean' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  run(positionals, values['in-browser']);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
