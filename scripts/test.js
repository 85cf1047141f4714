// Runs the engine's and the session's tests in Node, then the elements' and the pages' in a browser, against the build.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { ensureChromium } from './find-chromium.js';

const nodeTests = (folder, concurrency) => [
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${concurrency}`,
  ...readdirSync(folder)
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => `${folder}/${file}`),
];

const SUITES = {
  engine: () => nodeTests('test/engine', 2),
  session: () => nodeTests('test/session', 2),
  browser: () => ['node_modules/@web/test-runner/dist/bin.js'],
  pages: () => nodeTests('test/pages', 1),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
try {
  const unknown = chosen.find((suite) => !SUITES[suite]);
  if (unknown) throw new Error(`No suite "${unknown}". Use: ${Object.keys(SUITES).join(', ')}.`);
  ensureChromium();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

const failed = chosen.filter(
  (suite) => spawnSync(process.execPath, SUITES[suite](), { stdio: 'inherit' }).status !== 0,
);
if (failed.length) {
  console.error(`Failed: ${failed.join(', ')}`);
  process.exit(1);
}
