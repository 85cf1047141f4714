// Runs the tests in the named folders or files of `test`, or else all that `npm test` covers.
//
// A file's ending says where it runs: `.test.js` in Node, `.element.js` in a page beside the
// elements, and `.page.js` in Node with a browser to drive. `--in-browser` leaves out the first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative, sep } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { ensureChromium } from './ensure-chromium.js';

/** These need programs beyond Chromium or take long, so they run only when they are named. */
const ON_REQUEST = ['exhaustive', 'firefox102', 'package', 'webkit', 'wordpress'];

const NODE_RUNNER = [
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${availableParallelism()}`,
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

function chooseTests(names, inBrowserOnly) {
  const tests = names.length
    ? names.flatMap(testsIn)
    : testsIn('.').filter((file) => !ON_REQUEST.includes(folderOf(file)));
  return [...new Set(tests)].filter((file) => !inBrowserOnly || isInBrowser(file));
}

/** With `stdout` as `pipe`, the report is given back instead of being shown. */
async function run(runner, files, stdout) {
  if (!files.length) return { hasPassed: true, report: '' };
  const stdio = ['ignore', stdout, 'inherit'];
  const child = spawn(process.execPath, [...runner, ...files], { stdio });
  const [[status], report] = await Promise.all([
    once(child, 'exit'),
    child.stdout ? text(child.stdout) : '',
  ]);
  return { hasPassed: status === 0, report };
}

/** The two runners work at once, and report one after the other. */
async function runAll(tests) {
  const others = tests.filter((file) => !isElementTest(file));
  const [node, elements] = await Promise.all([
    run(NODE_RUNNER, others, 'inherit'),
    run(ELEMENT_RUNNER, tests.filter(isElementTest), others.length ? 'pipe' : 'inherit'),
  ]);
  process.stdout.write(elements.report);
  const failed = [
    !node.hasPassed && '*.test.js or *.page.js',
    !elements.hasPassed && '*.element.js',
  ];
  if (failed.some(Boolean)) throw new Error(`Failed: ${failed.filter(Boolean).join(', ')}`);
}

try {
  const options = { 'in-browser': { type: 'boolean' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const tests = chooseTests(positionals, values['in-browser']);
  if (tests.some(isInBrowser)) await ensureChromium();
  await runAll(tests);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
