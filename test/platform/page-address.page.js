import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'node:test';
import { game } from '../support/host-fixtures.js';
import { useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';
import { madeUpProgress } from '../support/made-up-progress.js';
import { until } from '../support/until.js';

const PRIVATE = '/d?p=7&access_token=S&email=ann%40example.org';
const OWN = 'https://example.org/pegs?id=7';

describe('the address in a link', () => {
  const hosts = useHostPages();
  afterEach(() => hosts.cdn.obstacles.clear());

  async function visit(address, options, selector) {
    const page = await hosts.visit(options);
    await page.evaluate((address) => {
      history.replaceState(null, '', address);
      window.warnings = [];
      console.warn = (text) => window.warnings.push(text);
      navigator.clipboard.writeText = async (text) => (window.copied = text);
    }, address);
    return Widget.find(page.mainFrame(), selector);
  }

  async function copiedBy(widget, action) {
    await widget.run(() => delete window.copied);
    // A press where the last one was, and just after it, would count as a double tap.
    await widget.page.mouse.click(0, 0);
    await widget.press(action);
    return until(() => widget.run(() => window.copied));
  }

  async function moveAddress(widget) {
    await widget.press('menu');
    await widget.press('moveProgress');
    return (await copiedBy(widget, 'copyLink')).replace(/.peg-progress=.*/, '');
  }

  const win = (widget) =>
    widget.win(({ from, to }) => widget.run((one, ...jump) => one.jump(...jump), from, to));

  const canonical = (href) => `<link rel="canonical" href="${href}">`;
  const openGraph = (content) => `<meta property="og:url" content="${content}">`;
  for (const [address, expected, { isCut = false, ...options } = {}] of [
    [PRIVATE, '/d?p=7', { isCut: true }],
    ['/d?pupil=Ann+Lee&pin=4821', '/d', { isCut: true }],
    ['/d?next=%2Fhome%3Ftoken%3Dabc', '/d', { isCut: true }],
    ['/u/ann@example.org/puzzle', '/', { isCut: true }],
    [`/s/${'9f8e7d6c'.repeat(4)}`, '/', { isCut: true }],
    ['/#/games/pegs', '/#/games/pegs'],
    ['/#/games/pegs?token=S', '/#/games/pegs', { isCut: true }],
    ['/pegs?peg-day=2026-12-07#comments', '/pegs'],
    [PRIVATE, OWN, { body: game(`share-url="${OWN}"`), head: canonical('/other') }],
    [PRIVATE, '/pegs', { head: openGraph(OWN) + canonical('/pegs') }],
    [PRIVATE, OWN, { head: canonical('') + openGraph(OWN) }],
  ]) {
    it(`is ${expected} on ${address} ${options.head ?? ''}`, async () => {
      const widget = await visit(address, options);
      await win(widget);
      const { href } = new URL(expected, hosts.site.origin);
      assert.equal((await copiedBy(widget, 'share')).split('\n').at(-1), href);
      assert.equal(await moveAddress(widget), href);
      const warnings = await widget.run(() => window.warnings);
      assert.deepEqual(
        warnings.map((text) => text.includes('Set share-url')),
        isCut ? [true] : [],
      );
    });
  }

  it('is a course’s share-url, even on a level that has no Share', async () => {
    const body = `<peg-solitaire-course share-url="${OWN}"></peg-solitaire-course>`;
    const course = await visit(PRIVATE, { body }, 'peg-solitaire-course');
    await course.run(
      (one, days) => one.mergeProgress({ version: 1, days }),
      madeUpProgress(1).days,
    );
    const player = new Widget(
      course.frame,
      await course.handle.evaluateHandle((one) => one.player),
    );
    assert.equal(await moveAddress(player), OWN);
    assert.match(await player.text('[part=panel]'), /open this same page, and paste/);
  });

  it('is shared at once while the picture’s part has not come', async () => {
    hosts.cdn.obstacles.set('/parts/solver', () => new Promise(() => {}));
    const head = `<script src="${hosts.cdn.origin}/peg-solitaire-loader.js"></script>`;
    const widget = await visit('/pegs', { head, scripts: [] });
    await win(widget);
    const [, score, ...rest] = (await copiedBy(widget, 'share')).split('\n');
    assert.match(score, /★/);
    assert.deepEqual(rest, [`${hosts.site.origin}/pegs`]);
  });
});
