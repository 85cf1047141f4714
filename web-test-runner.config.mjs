import { chromeLauncher } from '@web/test-runner-chrome';
import { a11ySnapshotPlugin } from '@web/test-runner-commands/plugins';
import { stillLaunchOptions } from './test/support/browser.js';
import { PATIENCE_MS } from './test/support/until.js';

export default {
  nodeResolve: { exportConditions: ['default'] },
  plugins: [a11ySnapshotPlugin()],
  // Real keys and clicks go to the page in front, so only one may be open.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: stillLaunchOptions() })],
  testFramework: { config: { timeout: 2 * PATIENCE_MS } },
  testsFinishTimeout: 600_000,
  testRunnerHtml: (testFramework) => `<!doctype html>
    <html lang="en">
      <title>Tests</title>
      <script src="/dist/peg-solitaire.min.js"></script>
      <script type="module" src="${testFramework}"></script>
    </html>`,
};
