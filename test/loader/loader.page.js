import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { generate, shortest } from '../../dist/engine.js';
import {
  SEARCHED_PUZZLE,
  SHEET,
  STRICT_POLICY,
  TRUSTED_TYPES,
  game,
} from '../support/host-fixtures.js';
import { useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { startServer } from '../support/server.js';
import { until } from '../support/until.js';

const LOADER = '/peg-solitaire-loader.js';
const FAR_DOWN = '<div style="height:5000px"></div>';
const GAME = '<peg-solitaire storage="none"></peg-solitaire>';
const DAILY = '<peg-solitaire-daily storage="none" date="2026-12-13"></peg-solitaire-daily>';
const COURSE = '<peg-solitaire-course storage="none"></peg-solitaire-course>';
const PRACTICE = '<peg-solitaire-practice storage="none"></peg-solitaire-practice>';
const TEASER = '<peg-solitaire-teaser href="/" since="2020-01-01"></peg-solitaire-teaser>';
const HOME_PAGE = {
  body: '<!doctype html><title>Home</title>',
  headers: { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=600' },
};
const FOR_PLAY = ['card', 'coach', 'game', 'menu', 'review', 'solver'];
const MAIN_PARTS =
  /^(game|teaser|daily|series|course|practice|sheet|solver|coach|card|menu|editor|review|printing|transfer|de|fr)$/;

const partsFetched = async (page) => {
  const addresses = await page.$$eval('script', (all) => all.map(({ src }) => src));
  const names = addresses.map((address) => /parts\/(.*)-\w+\.js/.exec(address)?.[1]);
  return [...new Set(names.filter((name) => MAIN_PARTS.test(name)))].sort();
};
const untilFetched = (page, expected) =>
  until(async () => `${await partsFetched(page)}` === `${expected}`, `the parts ${expected}`);
const untilDefined = (page, tag = 'peg-solitaire') =>
  until(() => page.evaluate((tag) => !!customElements.get(tag), tag), tag);
const noteIn = (page) => page.$eval('peg-solitaire', ({ shadowRoot }) => shadowRoot.textContent);

describe('the loader', () => {
  const hosts = useHostPages();
  afterEach(() => [hosts.site, hosts.cdn].forEach(({ obstacles }) => obstacles.clear()));

  /** It comes from another origin that sends no CORS header, unless the page has a policy. */
  const visit = (body, options = {}) => {
    const head = `<script src="${options.policy ? '' : hosts.cdn.origin}${LOADER}"></script>`;
    return hosts.visit({ body, scripts: [], head, ...options });
  };
  const widgetOn = (page, selector) => Widget.find(page.mainFrame(), selector);
  const refuse = (part, server = hosts.cdn) => server.obstacles.set(`/parts/${part}`, () => false);

  it('fetches nothing until an element comes near, and what play needs once a pointer does', async () => {
    const page = await visit(FAR_DOWN + GAME);
    await page.evaluate(() => window.probe.pause(200));
    assert.deepEqual(await partsFetched(page), []);
    await page.evaluate(() => scrollTo(0, 5000));
    const widget = await widgetOn(page);
    await until(async () => (await widget.game()).par === 17);
    assert.deepEqual(await partsFetched(page), ['game']);
    await page.hover('peg-solitaire');
    await untilFetched(page, FOR_PLAY);
  });

  for (const [name, markup, parts] of [
    ['teaser', TEASER, ['series', 'teaser']],
    ['daily', DAILY, ['daily', 'game', 'series']],
    ['course', COURSE, ['course', 'game']],
    ['practice', PRACTICE, ['game', 'practice']],
  ]) {
    it(`fetches no part of another element that it does not need: ${name}`, async () => {
      const page = await visit(markup);
      await widgetOn(page, `peg-solitaire-${name}`);
      assert.deepEqual(await partsFetched(page), parts);
    });
  }

  it('fetches an element that is asked for, printed or added, and keeps its properties', async () => {
    const page = await visit(FAR_DOWN + GAME + COURSE);
    const puzzle = await page.$eval('peg-solitaire', async (element) => {
      element.puzzle = '1 1 0';
      await element.ready;
      return element.game.puzzle;
    });
    assert.equal(puzzle, 'square:xxo');
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await untilDefined(page, 'peg-solitaire-course');
    await page.evaluate((markup) => document.body.insertAdjacentHTML('afterbegin', markup), DAILY);
    await untilDefined(page, 'peg-solitaire-daily');
    await page.evaluate(() => window.pegSolitaire.load('peg-solitaire-sheet'));
    assert.ok(await page.evaluate(() => !!customElements.get('peg-solitaire-sheet')));
  });

  for (const viewport of [
    { width: 360, height: 640 },
    { width: 812, height: 330 },
    { width: 1280, height: 900 },
  ]) {
    it(`keeps each element’s place at ${viewport.width} by ${viewport.height}`, async () => {
      const bare = game('controls="none"').replace('></', '><p>Needs a newer browser.</p></');
      const page = await visit(FAR_DOWN + GAME + DAILY + COURSE + PRACTICE + TEASER + bare, {
        viewport,
      });
      const boxes = () =>
        page.$$eval('body > *', (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const kept = await boxes();
      await page.$$eval('body > *', (all) => Promise.all(all.map(({ ready }) => ready)));
      assert.deepEqual(await boxes(), kept);
    });
  }

  it('shows no English while a language is on its way', async () => {
    const arrivals = {};
    for (const language of ['de', 'fr']) {
      const arrival = new Promise((resolve) => (arrivals[language] = resolve));
      hosts.cdn.obstacles.set(`/parts/${language}-`, () => arrival);
    }
    const page = await visit(FAR_DOWN + GAME, { root: 'lang="de-AT"' });
    await page.evaluate(() => scrollTo(0, 5000));
    await untilDefined(page);
    assert.equal(await page.$eval('>>> [part=frame]', ({ innerText }) => innerText.trim()), '');
    arrivals.de();
    assert.match(await (await widgetOn(page)).text('.toolbar'), /Tipp/);

    const textShown = await page.evaluate(async () => {
      const added = Object.assign(document.createElement('peg-solitaire'), { lang: 'fr' });
      await document.body.appendChild(added).updateComplete;
      return added.shadowRoot.querySelector('.frame').innerText;
    });
    assert.equal(textShown.trim(), '');
    arrivals.fr();
    assert.match(await (await widgetOn(page, '[lang=fr]')).text('.toolbar'), /Indice/);
  });

  it('has a daily’s par before the solver has come', async () => {
    refuse('solver');
    const daily = await widgetOn(await visit(DAILY), 'peg-solitaire-daily');
    const { puzzle } = generate({ daily: '2026-12-13', shape: 'symmetric', difficulty: 'weekday' });
    await until(() => daily.run(({ player }) => player.game.par));
    assert.equal(await daily.run(({ player }) => player.game.par), shortest(puzzle).moves);
  });

  it('keeps a win that comes before par and the card, and holds its third star back', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    for (const part of ['par-', 'card-']) hosts.cdn.obstacles.set(`/parts/${part}`, () => held);
    const daily = await widgetOn(await visit(DAILY), 'peg-solitaire-daily');
    const { solution } = shortest(await daily.run(({ player }) => player.game.puzzle));
    const day = await daily.run((element, jumps) => {
      element.addEventListener('peg-day', ({ detail }) => (window.stars = detail.stars));
      for (const { from, to } of jumps) element.player.jump(from, to);
      return [element.history.days['2026-12-13'], window.stars ?? null];
    }, solution);
    assert.deepEqual([day[0].won, day[0].stars, day[1]], [true, 2, null]);
    release();
    await until(() => daily.run(() => window.stars === 3), 'peg-day with three stars');
    assert.equal(await daily.run(({ history }) => history.days['2026-12-13'].stars), 3);
    await until(() =>
      daily.run(({ player }) => !!player.shadowRoot.querySelector('[part=result]')),
    );
  });

  it('tells the page of a won day although par cannot be fetched', async () => {
    refuse('par-');
    const daily = await widgetOn(await visit(DAILY), 'peg-solitaire-daily');
    const { solution } = shortest(await daily.run(({ player }) => player.game.puzzle));
    await daily.run((element, jumps) => {
      element.addEventListener('peg-day', ({ detail }) => (window.day = detail));
      for (const { from, to } of jumps) element.player.jump(from, to);
    }, solution);
    await until(() => daily.run(() => window.day?.won), 'peg-day');
    hosts.cdn.obstacles.clear();
    await daily.run(() => dispatchEvent(new Event('online')));
    await until(() => daily.run(({ history }) => history.days['2026-12-13'].stars === 3));
  });

  it('has every member at work straight after ready, and words a bad setting', async () => {
    const page = await visit(game('', 'cross') + '<peg-solitaire board="hex"></peg-solitaire>');
    const seen = await page.$$eval('peg-solitaire', async ([good, bad]) => {
      await Promise.all([good.ready, bad.ready]);
      const refusal = await good.mergeProgress('x').catch(({ message }) => message);
      const { verdict } = await good.requestHint();
      const message = bad.shadowRoot.querySelector('[part=status]').textContent.trim();
      return [good.progress.version, refusal, verdict, good.game.aided, message.slice(0, 21)];
    });
    const refusal = 'This is not peg solitaire progress.';
    assert.deepEqual(seen, [2, refusal, 'winnable', true, 'board cannot be “hex”']);
  });

  it('draws a saved game first, with no generator', async () => {
    const address = hosts.publish({
      body: '<peg-solitaire seed="kept" storage="game"></peg-solitaire>',
      scripts: [LOADER],
    });
    const page = await hosts.open(address);
    const [{ from, to }] = generate({ seed: 'kept' }).solution;
    await (await widgetOn(page)).run((element, ...ends) => element.jump(...ends), from, to);
    refuse('making', hosts.site);
    await page.reload();
    assert.equal((await (await widgetOn(page)).game()).jumps.length, 1);
  });

  it('lets a game go on, with hints and the menu, when the network drops', async () => {
    const page = await visit(game('storage="none"', SEARCHED_PUZZLE));
    const widget = await widgetOn(page);
    const count = () => page.evaluate(() => Object.keys(window.pegSolitaireParts).length);
    const asked = () => page.$$eval('script[src*=parts]', (all) => all.length);
    await page.hover('peg-solitaire');
    await untilFetched(page, FOR_PLAY);
    await until(async () => (await count()) === (await asked()));
    refuse('');
    assert.equal((await widget.run((element) => element.requestHint())).verdict, 'winnable');
    await widget.press('howToPlay');
    assert.match(await widget.text('[part=panel]'), /How to play/);
  });

  for (const policy of [undefined, STRICT_POLICY, `${STRICT_POLICY}; ${TRUSTED_TYPES}`]) {
    it(`says that an element has not come, and tries again: ${policy ?? 'no policy'}`, async () => {
      const server = policy ? hosts.site : hosts.cdn;
      refuse('game', server);
      const page = await visit(game(), { policy });
      await until(async () => /could not be loaded/.test(await noteIn(page)));
      server.obstacles.clear();
      await page.click('peg-solitaire >>> button');
      await (await widgetOn(page)).win();
    });
  }

  it('keeps the game when a part does not come, and counts no help that was not given', async () => {
    for (const part of ['solver', 'menu']) refuse(part);
    const widget = await widgetOn(await visit(GAME));
    await widget.jumpByClicks({ from: 'd2', to: 'd4' });
    await widget.jumpByClicks({ from: 'd5', to: 'd3' });
    for (const action of ['hint', 'menu']) {
      await widget.run((element) => element.undo() && element.redo());
      await widget.press(action);
      await widget.untilStatus(/could not be loaded/);
    }
    const { jumps, aided } = await widget.game();
    assert.deepEqual([jumps.length, aided], [2, false]);
    hosts.cdn.obstacles.clear();
    assert.equal((await widget.run((element) => element.requestHint())).verdict, 'winnable');
    await widget.press('menu');
    await until(() => widget.text('[part=panel]'));
    assert.doesNotMatch(await widget.text(), /could not be loaded/);
  });

  for (const [part, action, ask] of [
    ['solver', 'hint', (widget) => until(async () => (await widget.game()).aided)],
    ['menu', 'menu', (widget) => until(() => widget.text('[part=panel]'))],
  ]) {
    it(`takes no home page for the ${part}, even one that the browser keeps`, async () => {
      hosts.site.obstacles.set(`/parts/${part}`, () => HOME_PAGE);
      const widget = await hosts.widget({ body: GAME, scripts: [LOADER] });
      await widget.jumpByClicks({ from: 'd2', to: 'd4' });
      await widget.jumpByClicks({ from: 'd5', to: 'd3' });
      await widget.press(action);
      await widget.untilStatus(/could not be loaded/);
      hosts.site.obstacles.clear();
      await widget.skipMoment();
      await widget.press(action);
      await ask(widget);
      // The browser reports each page that it could not run.
      const errors = await widget.run(() => window.probe.errors.splice(0));
      for (const error of errors) assert.match(error, /SyntaxError|'<'/);
      await widget.run(
        (_, part) =>
          Promise.all(
            [...document.querySelectorAll(`[src*="parts/${part}"]`)].map(({ src }) =>
              fetch(src, { cache: 'reload' }),
            ),
          ),
        part,
      );
    });
  }

  it('offers another try for a win’s card until that has come', async () => {
    refuse('card-');
    const widget = await widgetOn(await visit(game('', 'square:xxo')));
    await widget.jumpByClicks({ from: 'a1', to: 'c1' });
    await widget.untilStatus(/could not be loaded/);
    // The menu takes the message away.
    for (const action of ['menu', 'closePanel']) await widget.press(action);
    hosts.cdn.obstacles.clear();
    await widget.skipMoment();
    await widget.press('tryAgain');
    await until(() => widget.text('[part=result]'));
  });

  it('wakes a far element for a move link, as the page opens or later', async () => {
    const address = hosts.publish({ body: FAR_DOWN + DAILY, scripts: [LOADER] });
    await untilDefined(await hosts.open(`${address}#peg-progress=1`), 'peg-solitaire-daily');
    const page = await hosts.open(address);
    await page.evaluate(() => (location.hash = '#/games?peg-progress=1'));
    await untilDefined(page, 'peg-solitaire-daily');
  });

  it('offers another try for a typed puzzle whose reader has not come', async () => {
    refuse('settings');
    const widget = await widgetOn(await visit(game('', '1 1 0')));
    hosts.cdn.obstacles.clear();
    await widget.press('tryAgain');
    await until(async () => (await widget.game()).puzzle === 'square:xxo');
  });

  it('says so when a part never comes, and tries again', async () => {
    hosts.cdn.obstacles.set('/parts/game', () => new Promise(() => undefined));
    const hurry = `<script>const wait = setTimeout;
      window.setTimeout = (action, ms) => wait(action, window.isPatient ? ms : ms / 100);</script>`;
    const address = hosts.publish({ body: game(), head: hurry, scripts: [] });
    const page = await hosts.open(address);
    await page.addScriptTag({ url: hosts.cdn.origin + LOADER });
    await until(async () => /could not be loaded/.test(await noteIn(page)));
    hosts.cdn.obstacles.clear();
    await page.evaluate(() => (window.isPatient = true));
    await page.click('peg-solitaire >>> button');
    await (await widgetOn(page)).win();
  });

  it('makes a daily and a hint in workers, from the text of the page’s own parts', async () => {
    const daily = await widgetOn(await visit(DAILY), 'peg-solitaire-daily');
    assert.ok((await daily.probe()).workers.messages > 0);
    const widget = await widgetOn(await visit(game('', SEARCHED_PUZZLE)));
    assert.equal((await widget.run((element) => element.requestHint())).verdict, 'winnable');
    assert.ok((await widget.probe()).workers.messages > 0);
  });

  for (const attribute of ['type="module"', 'crossorigin']) {
    it(`may have ${attribute}, on a page that requires CORS of other origins`, async (t) => {
      const cdn = await startServer();
      t.after(() => cdn.close());
      const headers = { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' };
      for (const path of [LOADER, ...readdirSync('dist/parts').map((file) => `/parts/${file}`)])
        cdn.serve(path, readFileSync(`dist${path}`), headers);
      const page = await visit(game(), {
        head: `<script ${attribute} src="${cdn.origin}${LOADER}"></script>`,
        headers: { 'Cross-Origin-Embedder-Policy': 'require-corp' },
      });
      await (await widgetOn(page)).win();
    });
  }

  const fill = (host) => `${host}.attachShadow({ mode: 'open' }).innerHTML = '${GAME}'`;
  for (const [root, body, later] of [
    ['declared', `<div><template shadowrootmode="open">${GAME}</template></div>`, ''],
    ['made as the page loads', `<div id="a"></div><script>${fill('a')}</script>`, ''],
    ['added', '', `const a = document.createElement('p'); ${fill('a')}; document.body.append(a)`],
    [
      'of an element that is defined late',
      '<my-card></my-card>',
      `customElements.define('my-card', class extends HTMLElement { connectedCallback() { ${fill('this')} } })`,
    ],
  ]) {
    it(`finds an element in a shadow root: ${root}`, async () => {
      const page = await visit(body);
      await page.evaluate(`{${later}}`);
      await until(() => page.$('>>> [data-hole]'));
    });
  }

  it('has a sheet ready to print, however far down it is', async () => {
    const page = await visit(FAR_DOWN + SHEET);
    await until(() => page.$('peg-solitaire-sheet >>> [part~=challenge] svg'));
  });

  it('looks only at what a page has added', async () => {
    const page = await visit('<p></p>'.repeat(10_000) + FAR_DOWN + GAME);
    const looks = await page.evaluate(async () => {
      let count = 0;
      const { get } = Object.getOwnPropertyDescriptor(Element.prototype, 'localName');
      Object.defineProperty(Element.prototype, 'localName', {
        get() {
          count++;
          return get.call(this);
        },
      });
      document.querySelector('p').innerHTML = '<b><i></i></b>';
      await Promise.resolve();
      return count;
    });
    assert.equal(looks, 2);
  });

  for (const scripts of [
    [LOADER, LOADER],
    [LOADER, '/peg-solitaire.min.js'],
    ['/peg-solitaire-game.min.js', LOADER],
  ]) {
    it(`works with ${scripts.join(' and ')}, in the page’s language`, async () => {
      const page = await hosts.visit({ body: game() + DAILY, scripts, root: 'lang="de"' });
      const [widget, daily] = [await widgetOn(page), await widgetOn(page, 'peg-solitaire-daily')];
      await until(async () => /Tipp/.test(await widget.text('.toolbar')));
      assert.equal(await daily.run(({ player }) => player.game.pegsLeft), 15);
      assert.equal(await widget.run(({ shadowRoot }) => shadowRoot.children.length), 1);
      await widget.win();
    });
  }

  it('works on a page from disk', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'peg-loader-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'page.html');
    writeFileSync(file, `<script src="${pathToFileURL(`dist${LOADER}`)}"></script>${GAME}`);
    const page = await hosts.open(pathToFileURL(file).href);
    const hint = await (await widgetOn(page)).run((element) => element.requestHint());
    assert.equal(hint.verdict, 'winnable');
  });

  it('works in the embed page from disk', async () => {
    const page = await hosts.open(`${pathToFileURL('site/embed.html')}?puzzle=cross`);
    await until(() => page.$('>>> [data-hole]'));
  });
});
