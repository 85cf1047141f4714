// Chrome for Testing's headless shell, in the version that Puppeteer was made for.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Browser, computeExecutablePath, install } from '@puppeteer/browsers';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';

/** The folder and the variables are Puppeteer's own, so that other projects share the download. */
function choice() {
  const browser = Browser.CHROMEHEADLESSSHELL;
  return {
    browser,
    buildId: PUPPETEER_REVISIONS[browser],
    cacheDir: process.env.PUPPETEER_CACHE_DIR || join(homedir(), '.cache', 'puppeteer'),
    baseUrl: process.env.PUPPETEER_DOWNLOAD_BASE_URL,
  };
}

/** Where the program is, once it has been downloaded. */
export function downloadedChromium() {
  return computeExecutablePath(choice());
}

export async function downloadChromium() {
  await install(choice());
}
