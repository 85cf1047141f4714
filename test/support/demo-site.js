import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { solve } from '../../dist/engine.js';
import { borrowBrowser } from './browser-pool.js';
import { browserName } from './browser.js';
import { PATIENCE_MS } from './until.js';

const FOLDER = '/some/folder/';
/** The same site again, of which the browser keeps nothing, so that `obstacles` always apply. */
const SLOW_FOLDER = '/slow/folder/';
const STRICT_POLICY = "default-src 'self'; worker-src 'self' blob:; base-uri 'none'";
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Hosts the built site in a folder and under a strict policy, with a browser to visit it. */
export async function hostDemo() {
  const blankPages = [];
  const obstacles = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const blank = blankPages[/^\/blank\/(\d+)$/.exec(pathname)?.[1]];
    if (blank) return response.writeHead(200, { 'content-type': blank.type }).end(blank.html);
    const folder = [FOLDER, SLOW_FOLDER].find((one) => pathname.startsWith(one));
    const file = folder && (pathname.slice(folder.length) || 'index.html');
    const body = file && (await readFile(`site/${file}`).catch(() => undefined));
    const isServed = (await obstacles.get(file)?.()) ?? true;
    if (!body || !isServed) return response.writeHead(404).end();
    // A script from the cache comes compiled. A page never does, so that Back loads it again.
    const isKept = folder === FOLDER && extname(file) !== '.html';
    response.writeHead(200, {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
      'cache-control': isKept ? 'max-age=3600' : 'no-store',
      'content-security-policy': STRICT_POLICY,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const home = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const borrowed = await borrowBrowser();
  const page = await borrowed.context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewport({ width: 1280, height: 900 });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));

  return {
    home,
    slowHome: new URL(SLOW_FOLDER, home).href,
    page,
    errors,
    /** By file of `slowHome`, a function that is awaited before the answer. If it gives false, that is a 404. */
    obstacles,
    visit: (address) => page.goto(new URL(address, home).href),
    /** Opens a page outside the site that holds this markup and nothing else. */
    paste(markup, type = TYPES['.html']) {
      const number = blankPages.push({ html: `<!doctype html>${markup}`, type }) - 1;
      return page.goto(new URL(`/blank/${number}`, home).href);
    },
    async close() {
      await borrowed.close();
      server.closeAllConnections();
      server.close();
    },
  };
}

/** The game on the page, or the one inside an element that holds one. */
const GAME = '>>> peg-solitaire';

/** The game in a page or a frame, once it has been made. */
export async function gameIn(frame) {
  await frame.waitForFunction(
    () =>
      document
        .querySelector(
          'peg-solitaire, peg-solitaire-daily, peg-solitaire-course, peg-solitaire-practice',
        )
        ?.ready?.then(() => true),
    { polling: 10 },
  );
  return frame.$eval(GAME, (widget) => widget.ready.then(() => widget.game));
}

export const CAN_SET_DEVICE_SCHEME = browserName === 'chromium';

export function setDeviceScheme(page, value) {
  return page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
}

/** Gives a field its whole value at once, as pasting does. */
export function fill(page, selector, value) {
  return page.$eval(
    selector,
    (field, value) => {
      field.value = value;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    },
    value,
  );
}

export async function clickHoles(frame, ...holes) {
  for (const hole of holes) await frame.click(`${GAME} >>> [data-hole="${hole}"]`);
}

export function textOf(page, selector) {
  return page.$eval(selector, (element) => element.value ?? element.textContent.trim());
}

export function waitForText(page, selector, pattern) {
  return page.waitForFunction(
    (selector, source) => new RegExp(source).test(document.querySelector(selector).textContent),
    { polling: 10 },
    selector,
    pattern.source,
  );
}

/** Waits for the game on the page to be this puzzle. */
export function waitForPuzzle(page, code) {
  return page.waitForFunction(
    (code) => document.querySelector('peg-solitaire')?.game.puzzle === code,
    { polling: 10 },
    code,
  );
}

export function colourOf(frame, property) {
  return frame.$eval(
    'peg-solitaire',
    (widget, property) => getComputedStyle(widget).getPropertyValue(property),
    property,
  );
}

/** Polls, because waiting for a selector does not notice changes inside a shadow root. */
export function languageShown(frame, language) {
  const shown = (lang) =>
    !!document.querySelector('peg-solitaire')?.shadowRoot?.querySelector(`[lang="${lang}"]`);
  return frame.waitForFunction(shown, { polling: 10 }, language);
}

/** Wins the game in play, presses Share on its card or in the menu, and gives the address at the end of its text. */
export async function sharedAddress(frame) {
  const { solution } = solve((await gameIn(frame)).position);
  await frame.$eval(
    GAME,
    (widget, solution) => {
      window.shared = undefined;
      const value = { writeText: async (text) => (window.shared = text) };
      Object.defineProperty(navigator, 'clipboard', { value, configurable: true });
      for (const { from, to } of solution) widget.jump(from, to);
    },
    solution,
  );
  const card = await inGame(frame, '[part=result]');
  if (!(await card.$('[data-action=share]'))) await press(frame, 'menu');
  await press(frame, 'share');
  const text = await frame.waitForFunction(() => window.shared, { polling: 10 });
  return (await text.jsonValue()).split('\n').at(-1);
}

/** Presses a button of the game, once it is there. */
export async function press(frame, action) {
  const button = await frame.waitForFunction(
    (game, selector) => game.shadowRoot.querySelector(selector),
    { polling: 10 },
    await frame.$(GAME),
    `[data-action="${action}"]`,
  );
  await button.evaluate((button) => button.click());
}

/** How many pegs are drawn on the game's board, which in a replay is not `game.pegsLeft`. */
export function pegsOnShow(frame) {
  return frame.$eval('peg-solitaire', async (widget) => {
    await widget.updateComplete;
    return widget.shadowRoot.querySelectorAll('.board :not(.taken) > .peg').length;
  });
}

/** Polls, because waiting for a selector does not notice changes inside a shadow root. */
export async function inGame(frame, selector) {
  await gameIn(frame);
  const find = (game, selector) => game.shadowRoot.querySelector(selector);
  return frame.waitForFunction(find, { polling: 10 }, await frame.$('>>> peg-solitaire'), selector);
}

/** Opens How to play, and gives its link to the course. */
export async function methodLink(frame) {
  await (await inGame(frame, '[data-action="howToPlay"]')).click();
  return inGame(frame, 'a[href]');
}

/** Opens all that the page has folded away. */
export function unfold(page) {
  return page.$$eval('details', (all) => all.forEach((one) => (one.open = true)));
}

/** Presses Clear on the Sheets page, and answers its question. */
export async function clearAnswers(page, answer = 'accept') {
  page.once('dialog', (dialog) => dialog[answer]());
  await page.click('#clear-answers');
}
