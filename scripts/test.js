// Runs the tests in the named folders or files of `test`, or else all that `npm test` covers.
//
// A file's ending says where it runs: `.test.js` in Node, `.element.js` in a page beside the
// elements, and `.page.js` in Node with a browser to drive.
// `--where-browsers-differ` keeps only the tests that are worth running in a second browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative, sep } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { startPool } from '../test/support/browser-pool.js';
import { ensureChromium } from './ensure-chromium.js';

/** These need programs beyond Chromium or take long, so they run only when they are named. */
const ON_REQUEST = ['exhaustive', 'firefox102', 'package', 'webkit', 'wordpress'];

/** Folders and files, by what it is that differs. */
const BROWSERS_DIFFER = {
  input: ['board', 'editor', 'game/slips.page.js', 'game/share.element.js'],
  layout: ['layout', 'hosts', 'locales/languages.element.js', 'demo/site.page.js'],
  focus: ['menu/menu.element.js', 'game/from-a-script.element.js', 'game/result.element.js'],
  printing: ['print', 'sheet/sheet.element.js', 'sheet/class.element.js'],
  storage: ['progress/storage.element.js', 'daily/daily.page.js', 'demo/play.page.js', 'transfer'],
  workers: ['platform/lifecycle.page.js'],
  loading: ['entries', 'loader', 'embed/embedding.page.js', 'locales/own-language.page.js'],
};

const NODE_RUNNER = [
  '--test',
  '--test-reporter=spec',
  // One more than the cores, as a page test often waits for a frame or an answer.
  `--test-concurrency=${availableParallelism() + 1}`,
];
const ELEMENT_RUNNER = ['node_modules/@web/test-runner/dist/bin.js'];

const allFiles = readdirSync('test', { recursive: true }).map((file) => join('test', file));
const folderOf = (file) => file.split(sep)[1];
const isTest = (file) => /\.(test|element|page)\.js$/.test(file);
const isInBrowser = (file) => !file.endsWith('.test.js');
const isElementTest = (file) => file.endsWith('.element.js');

function testsIn(name) {
  const path = join('test', name.replace(/^test[\\/]/, ''));
  const tests = allFiles.filter((file) => isTest(file) && !relative(path, file).startsWith('..'));
  if (tests.length) return tests;
  const folders = [...new Set(allFiles.filter(isTest).map(folderOf))].sort();
  throw new Error(`There are no tests in ${path}. Name one of: ${folders.join(', ')}.`);
}

function chooseTests(names, onlyDiffering) {
  const tests = names.length
    ? names.flatMap(testsIn)
    : testsIn('.').filter((file) => !ON_REQUEST.includes(folderOf(file)));
  if (!onlyDiffering) return [...new Set(tests)];
  const differing = Object.values(BROWSERS_DIFFER).flat().flatMap(testsIn);
  return differing.filter((file) => isInBrowser(file) && tests.includes(file));
}

/** With `stdout` as `pipe`, the report is given back instead of being shown. */
async function run(runner, files, stdout, env) {
  if (!files.length) return { hasPassed: true, report: '' };
  const stdio = ['ignore', stdout, 'inherit'];
  const child = spawn(process.execPath, [...runner, ...files], {
    stdio,
    env: { ...process.env, ...env },
  });
  const [[status], report] = await Promise.all([
    once(child, 'exit'),
    child.stdout ? text(child.stdout) : '',
  ]);
  return { hasPassed: status === 0, report };
}

/** The two runners work at once, and report one after the other. */
async function runAll(tests) {
  const others = tests.filter((file) => !isElementTest(file));
  const pool = await startPool();
  const [node, elements] = await Promise.all([
    run(NODE_RUNNER, others, 'inherit', pool.env),
    run(ELEMENT_RUNNER, tests.filter(isElementTest), others.length ? 'pipe' : 'inherit'),
  ]);
  process.stdout.write(elements.report);
  await pool.close();
  const failed = [
    !node.hasPassed && '*.test.js or *.page.js',
    !elements.hasPassed && '*.element.js',
  ];
  if (failed.some(Boolean)) throw new Error(`Failed: ${failed.filter(Boolean).join(', ')}`);
}

try {
  const options = { 'where-browsers-differ': { type: 'boolean' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const tests = chooseTests(positionals, values['where-browsers-differ']);
  if (tests.some(isInBrowser)) await ensureChromium();
  await runAll(tests);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
