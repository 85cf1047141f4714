import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { borrowBrowser } from './browser-pool.js';
import { browserName } from './browser.js';
import { game, pageText, policyHeader } from './host-fixtures.js';
import { Widget } from './host-widget.js';
import { startServer } from './server.js';
import { PATIENCE_MS } from './until.js';

export const BUNDLE = '/peg-solitaire.min.js';
const DESKTOP = { width: 1000, height: 900 };

/** Test options for what only Chromium's protocol can do. */
export const chromiumOnly = (ability) => ({
  skip: browserName !== 'chromium' && `Firefox's protocol cannot ${ability}`,
});

/**
 * Gives the calling suite a `browser`, its own `context` in that, and two origins: `site` for pages
 * and `cdn` for scripts. Every test fails if its page has seen an uncaught error.
 */
export function useHostPages() {
  let borrowed;
  let pages = [];
  const hosts = {
    async open(address, viewport = DESKTOP) {
      const page = await hosts.context.newPage();
      pages.push(page);
      page.setDefaultTimeout(PATIENCE_MS);
      await page.setViewport(viewport);
      await page.goto(address);
      return page;
    },

    /** The script comes from the other origin, unless the page has a policy. */
    publish({ body = game(), policy, headers, scripts, ...rest } = {}) {
      scripts ??= [(policy ? '' : hosts.cdn.origin) + BUNDLE];
      const text = pageText({ body, scripts, ...rest });
      return hosts.site.publish(text, { ...policyHeader(policy), ...headers });
    },

    visit: (options) => hosts.open(hosts.publish(options), options?.viewport),

    /** Opens a page, and gives its first widget when that is ready. */
    widget: async (options) => Widget.find((await hosts.visit(options)).mainFrame()),
  };

  before(async () => {
    hosts.site = await startServer();
    hosts.cdn = await startServer();
    borrowed = await borrowBrowser();
    hosts.browser = borrowed.browser;
    hosts.context = borrowed.context;
  });
  afterEach(async () => {
    const used = pages;
    pages = [];
    const errors = [];
    for (const page of used) {
      for (const frame of page.frames())
        errors.push(...(await frame.evaluate(() => window.probe?.errors ?? [])));
      await page.close();
    }
    assert.deepEqual(errors, []);
  });
  after(async () => {
    hosts.site?.close();
    hosts.cdn?.close();
    await borrowed?.close();
  });
  return hosts;
}
