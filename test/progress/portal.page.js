// Runs the portal's recipe exactly as the docs print it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../support/browser.js';
import { Widget } from '../support/host-widget.js';
import { until } from '../support/until.js';

const RECIPE = readFileSync('docs/progress.md', 'utf8');
const code = (language) => RECIPE.split(`\`\`\`${language}\n`)[1].split('```')[0];

async function startPortal() {
  const program = code('js').replace(
    'peg-solitaire-element/engine',
    pathToFileURL(resolve('dist/engine.js')),
  );
  const { progress } = await import(`data:text/javascript,${encodeURIComponent(program)}`);
  const saved = new Map();
  const server = createServer(async (request, response) => {
    const [, login] = /^\/as\/(\w+)$/.exec(request.url) ?? [];
    if (login) {
      response.writeHead(200, {
        'content-type': 'text/html',
        'set-cookie': `user=${login}; Path=/`,
      });
      response.end(`<!doctype html><script src="/widget.js"></script>${code('html')}`);
    } else if (request.url === '/progress') {
      response.end(progress(saved, request.headers.cookie, await text(request)));
    } else {
      response.writeHead(200, { 'content-type': 'text/javascript' });
      response.end(readFileSync('dist/peg-solitaire.min.js'));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, saved, origin: `http://127.0.0.1:${server.address().port}` };
}

test('a portal keeps one player’s progress across two browsers, and another’s apart', async (t) => {
  const { server, saved, origin } = await startPortal();
  const browsers = await Promise.all([launchBrowser(), launchBrowser()]);
  t.after(() =>
    Promise.all([server.close().closeAllConnections(), ...browsers.map((one) => one.close())]),
  );

  async function logIn(browser, user) {
    const page = await browser.newPage();
    await page.setViewport({ width: 800, height: 1000 });
    await page.goto(`${origin}/as/${user}`);
    const daily = await Widget.find(page.mainFrame(), 'peg-solitaire-daily');
    const game = new Widget(daily.frame, await daily.handle.evaluateHandle(({ player }) => player));
    return { daily, game, history: () => daily.run(({ history }) => history) };
  }
  const winsOnServer = () =>
    Object.values(saved.get('user=a')?.days ?? {}).filter(({ best }) => best?.won).length;

  const [laptop, phone] = [await logIn(browsers[0], 'a'), await logIn(browsers[1], 'a')];
  await laptop.game.win();
  await phone.daily.run((daily) => daily.open('2026-12-07'));
  await phone.game.win();
  await until(() => winsOnServer() === 2, 'both wins');

  for (const browser of browsers) {
    const again = await logIn(browser, 'a');
    await until(async () => (await again.history()).won === 2, 'the other device’s win');
    assert.equal((await again.history()).streak, 1);
  }
  const other = await logIn(await browsers[0].createBrowserContext(), 'b');
  await until(() => saved.has('user=b'), 'the other user');
  assert.equal((await other.history()).won, 0);
});
