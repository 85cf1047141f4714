// Each test file is a process. They take turns with a few browsers, since Firefox needs seconds to
// start, and obeys only one process at a time.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import puppeteer from 'puppeteer-core';
import { browserName, stillLaunchOptions } from './browser.js';

const protocol = browserName === 'firefox' ? 'webDriverBiDi' : 'cdp';
const attachTo = (browserWSEndpoint) => puppeteer.connect({ browserWSEndpoint, protocol });

/** Lends a browser's address to each caller until it hangs up, and launches one if none is free. */
export async function startPool() {
  const free = [];
  async function launch() {
    const browser = await puppeteer.launch(stillLaunchOptions());
    await browser.disconnect();
    return browser.wsEndpoint();
  }
  const server = createServer(async (borrower) => {
    const address = free.pop() ?? (await launch());
    borrower.on('close', () => free.push(address)).write(`${address}\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    /** For the processes that borrow. */
    env: { BROWSER_POOL_PORT: server.address().port },
    async close() {
      await once(server.close(), 'close');
      for (const address of free) await (await attachTo(address)).close();
    },
  };
}

async function borrow(port) {
  const loan = connect(port, '127.0.0.1');
  const [address] = await once(createInterface(loan), 'line');
  const browser = await attachTo(address);
  return { browser, giveBack: () => browser.disconnect().finally(() => loan.end()) };
}

async function launchOwn() {
  const browser = await puppeteer.launch(stillLaunchOptions());
  return { browser, giveBack: () => browser.close() };
}

/** Gives a browser, and in it a `context` that has nothing stored. It needs no pool. */
export async function borrowBrowser() {
  const port = process.env.BROWSER_POOL_PORT;
  const { browser, giveBack } = await (port ? borrow(port) : launchOwn());
  const context = await browser.createBrowserContext();
  return { browser, context, close: () => context.close().finally(giveBack) };
}
