// Runs the portal's recipe exactly as the docs print it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { borrowBrowser } from '../support/browser-pool.js';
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
  const { browser, context, close } = await borrowBrowser();
  // Contexts share no cookies and no storage.
  const devices = [context, await browser.createBrowserContext()];
  const stranger = await browser.createBrowserContext();
  t.after(async () => {
    server.close().closeAllConnections();
    await Promise.all([devices[1].close(), stranger.close()]).finally(close);
  });

  async function logIn(device, user) {
    const page = await device.newPage();
    await page.setViewport({ width: 800, height: 1000 });
    await page.goto(`${origin}/as/${user}`);
    const daily = await Widget.find(page.mainFrame(), 'peg-solitaire-daily');
    const game = new Widget(daily.frame, await daily.handle.evaluateHandle(({ player }) => player));
    return { daily, game, history: () => daily.run(({ history }) => history) };
  }
  const winsOnServer = () =>
    Object.values(saved.get('user=a')?.days ?? {}).filter(({ best }) => best?.won).length;

  const [laptop, phone] = [await logIn(devices[0], 'a'), await logIn(devices[1], 'a')];
  await laptop.game.win();
  await phone.daily.run((daily) => daily.open('2026-12-07'));
  await phone.game.win();
  await until(() => winsOnServer() === 2, 'both wins');

  for (const device of devices) {
    const again = await logIn(device, 'a');
    await until(async () => (await again.history()).won === 2, 'the other device’s win');
    assert.equal((await again.history()).streak, 1);
  }
  const other = await logIn(stranger, 'b');
  await until(() => saved.has('user=b'), 'the other user');
  assert.equal((await other.history()).won, 0);
});
