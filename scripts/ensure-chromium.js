import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { downloadChromium, downloadedChromium } from './download-chromium.js';
import { findChromium, isRoot } from './find-chromium.js';

const DEBIAN_INSTALL =
  'apt-get update && apt-get install -y chromium-headless-shell fonts-liberation';
const OWN_INSTALL =
  { darwin: 'brew install --cask google-chrome', win32: 'winget install Google.Chrome' }[
    process.platform
  ] ?? `sudo sh -c '${DEBIAN_INSTALL}'`;

/** Ubuntu has no such package. */
const isDebian = () =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

async function getChromium() {
  // A bare Debian also lacks the libraries that a download would need.
  if (isRoot && isDebian()) {
    console.log(`No Chrome or Chromium was found. Running: ${DEBIAN_INSTALL}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execSync(DEBIAN_INSTALL, { stdio: 'inherit', env });
  } else {
    console.log(`No Chrome or Chromium was found. Downloading ${downloadedChromium()}`);
    await downloadChromium();
  }
}

/** Gets a Chromium if there is none, or else throws an error that says how to. */
export async function ensureChromium() {
  const found = findChromium();
  try {
    if (!found) await getChromium();
    // A download brings no system libraries, and names the first that it misses.
    const isDownloaded = findChromium() === downloadedChromium();
    if (isDownloaded && process.platform === 'linux')
      execFileSync(downloadedChromium(), ['--version'], { stdio: 'pipe' });
  } catch (cause) {
    const advice = `The tests need Chrome or Chromium. Set CHROME_PATH, or run:\n\n  ${OWN_INSTALL}\n`;
    throw new Error(`${cause.message}\n\n${advice}`, { cause });
  }
}
