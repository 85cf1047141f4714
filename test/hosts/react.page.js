// Runs the React recipe exactly as the docs print it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { generate } from '../../dist/engine.js';
import { useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

const [, RECIPE] = readFileSync('docs/developers.md', 'utf8').match(/```jsx\n(.*?)```/s);
const APP = '<Puzzle seed="react" />';

function bundleWithRecipe(code, platform) {
  const { outputFiles } = buildSync({
    stdin: { contents: RECIPE + code, loader: 'jsx', resolveDir: '.' },
    bundle: true,
    write: false,
    jsx: 'automatic',
    platform,
  });
  return outputFiles[0].text;
}

function renderOnServer() {
  const code = `import { renderToString } from 'react-dom/server';
    process.stdout.write(renderToString(${APP}));`;
  return execFileSync(process.execPath, {
    input: bundleWithRecipe(code, 'node'),
    encoding: 'utf8',
  });
}

describe('the React recipe', () => {
  const hosts = useHostPages();

  async function playThrough(html, start) {
    const code = `import { createRoot, hydrateRoot } from 'react-dom/client';
      // React only logs some mismatches with the server's HTML.
      console.error = (message) => window.probe.errors.push(message);
      const root = document.querySelector('#root');
      ${start};`;
    const script = hosts.site.publish(bundleWithRecipe(code, 'browser'), {
      'Content-Type': 'text/javascript',
    });
    const page = await hosts.visit({ body: `<div id="root">${html}</div>`, scripts: [script] });
    await until(() => page.$('peg-solitaire'), 'React to render');
    const widget = await Widget.find(page.mainFrame());
    assert.equal(
      (await widget.game()).puzzle,
      generate({ seed: 'react', startSize: 'few' }).puzzle,
    );

    await widget.win();
    const result = await until(() => page.$('#root > p'), 'React to show the result');
    assert.equal(await result.evaluate((line) => line.textContent), 'Pegs left: 1');
  }

  it('gives its puzzle and hears the finish when rendered in the browser', () =>
    playThrough('', `createRoot(root).render(${APP})`));

  it('does the same when rendered on a server and hydrated', () => {
    const html = renderOnServer();
    assert.match(html, /^<peg-solitaire /);
    return playThrough(html, `hydrateRoot(root, ${APP})`);
  });
});
