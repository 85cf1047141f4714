import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { solve } from '../../dist/engine.js';
import { until } from '../support/until.js';
import { IN_CHROMIUM, click, gameOn, hostApp, jump, untilKept, untilShown } from './app-site.js';

/** In a page: its clock is `window.skippedHours` ahead. */
function movableClock() {
  const { now } = Date;
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [Date.now()]));
    }
    static now = () => now() + (window.skippedHours ?? 0) * 3600e3;
  };
}

function comeBackAfter(page, hours) {
  return page.evaluate((hours) => {
    for (const hidden of [true, false]) {
      if (!hidden) window.skippedHours = (window.skippedHours ?? 0) + hours;
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }
  }, hours);
}

/** Resolves when the worker that now serves this page has been replaced. */
async function untilUpdated(page, cause) {
  await page.evaluate(() => (window.earlier = navigator.serviceWorker.controller));
  await cause();
  await until(() => page.evaluate(() => navigator.serviceWorker.controller !== window.earlier));
  await untilKept(page);
}

const scriptOf = (page) => page.evaluate(() => window.script);

async function germanOf(page) {
  await page.bringToFront();
  await page.click('[href="?lang=de"]');
  return until(() => page.evaluate(() => window.german));
}

test('after one visit to Practice, all of the app works with the server stopped', async (t) => {
  const site = await hostApp(t);
  const page = await site.open('practice.html', movableClock);
  await untilKept(page);
  site.stop();
  const failures = [];
  page.on('pageerror', ({ message }) => failures.push(message));
  page.on('requestfailed', (request) => failures.push(request.url()));
  const visit = (address) => page.goto(site.home + address).then(() => gameOn(page));

  const today = await visit('');
  await page.evaluateOnNewDocument(() => (window.skippedHours = 24));
  const tomorrow = await visit('');
  assert.notEqual(tomorrow.seed, today.seed);
  await jump(page, solve(tomorrow.position).solution);
  assert.equal(await page.$eval('peg-solitaire-daily', ({ history }) => history.streak), 1);
  const date = today.seed.slice(-10);
  assert.equal((await visit(`?peg-day=${date}&lang=de`)).puzzle, today.puzzle);
  await untilShown(page, '.frame[lang=de], [lang=de] .frame');

  const cross = await visit('index.html?puzzle=cross');
  await untilShown(page, '#challenge .pegs');
  const hint = await page.$eval('peg-solitaire', (game) => game.requestHint());
  assert.equal(hint.verdict, 'winnable');
  await jump(page, solve(cross.position).solution);
  await click(page, 'review');
  await untilShown(page, '[data-action=next]');

  for (const [file, lang] of [
    ['learn.html', 'fr'],
    ['practice.html', 'es'],
    ['practice.html', 'pt'],
  ]) {
    await visit(`${file}?lang=${lang}`);
    await untilShown(page, `.frame[lang=${lang}], [lang=${lang}] .frame`);
  }
  // An installed app has these already.
  assert.deepEqual(
    failures.filter((failure) => !/webmanifest|icons\//.test(failure)),
    [],
  );
});

test(
  'an update waits for the end of a game, and each tab keeps to its own release',
  IN_CHROMIUM,
  async (t) => {
    const site = await hostApp(t, { caching: 'max-age=3600' });
    site.release(1);
    const playing = await site.open('?puzzle=cross', movableClock);
    await untilKept(playing);
    const [first, ...rest] = solve((await gameOn(playing)).position).solution;
    await jump(playing, [first]);

    site.release(2);
    await untilUpdated(playing, () => comeBackAfter(playing, 2));
    site.release(3);
    let other;
    await untilUpdated(playing, async () => (other = await site.open('?puzzle=plus')));
    assert.equal(await scriptOf(other), 3);
    assert.equal(
      await other.evaluate(async () => (await caches.keys()).length),
      2,
      'not release 2',
    );

    site.stop();
    await (await other.createCDPSession()).send('Network.clearBrowserCache');
    assert.equal(await germanOf(other), 3);
    await comeBackAfter(playing, 2);
    assert.deepEqual([await germanOf(playing), await scriptOf(playing)], [1, 1]);

    await jump(playing, rest);
    await comeBackAfter(playing, 0.1);
    await untilShown(playing, '[part=result]');
    assert.equal(await scriptOf(playing), 1);
    await Promise.all([playing.waitForNavigation(), comeBackAfter(playing, 2)]);
    assert.deepEqual(
      [await scriptOf(playing), await until(() => playing.evaluate(() => window.german))],
      [3, 3],
    );
  },
);

test('half an upload is not kept', async (t) => {
  const site = await hostApp(t);
  site.release(1);
  const page = await site.open('learn.html');
  await untilKept(page);
  site.release(2);
  appendFileSync(`${site.folder}/locales/fr.js`, '// of another release');
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
  assert.equal(outcome, 'redundant');
  site.stop();
  await page.reload();
  assert.equal(await scriptOf(page), 1);
});

test('in a site’s root, it answers for no other page, and a reload shows a rebuild', async (t) => {
  const site = await hostApp(t, { path: '/' });
  const own = '<script src="peg-solitaire.min.js"></script><peg-solitaire></peg-solitaire>';
  writeFileSync(`${site.folder}/own.html`, own);
  const page = await site.open('learn.html');
  await untilKept(page);
  const answered = [];
  page.on('response', (one) => one.fromServiceWorker() && answered.push(one.url()));
  for (const address of ['embed.html?lang=de', 'build.html?lang=de', 'sheets.html', 'own.html'])
    await page.goto(site.home + address);
  assert.deepEqual(answered, []);

  site.release(1);
  await page.goto(`${site.home}learn.html`);
  assert.equal(await scriptOf(page), 1);
  assert.ok(answered.includes(page.url()));
  site.copyPages();
  appendFileSync(`${site.folder}/peg-solitaire.min.js`, '\n;window.script = "watched";');
  await page.reload();
  assert.equal(await scriptOf(page), 'watched');
});

test('an owner’s own home page is not kept, and their own worker is left alone', async (t) => {
  const site = await hostApp(t, { path: '/' });
  const home = readFileSync(`${site.folder}/index.html`);
  writeFileSync(`${site.folder}/index.html`, '<h1>The Gazette</h1>');
  writeFileSync(`${site.folder}/own.js`, '');
  const page = await site.open('');
  const outcomeOf = (script) =>
    page.evaluate(async (script) => {
      const { installing } = await navigator.serviceWorker.register(script);
      await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    }, script);
  assert.equal(await outcomeOf('app-worker.js'), 'redundant');

  assert.equal(await outcomeOf('own.js'), 'installed');
  writeFileSync(`${site.folder}/index.html`, home);
  await page.evaluateOnNewDocument(() => {
    navigator.serviceWorker.register = async (script) => (window.registered = script);
  });
  await page.goto(`${site.home}learn.html`);
  await until(() => page.evaluate(async () => (await navigator.locks.query()).held.length));
  await page.evaluate(() => navigator.serviceWorker.getRegistration());
  assert.equal(await page.evaluate(() => window.registered), undefined);
});
