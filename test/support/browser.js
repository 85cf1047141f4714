import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findChromium, findOnPath, isRoot } from '../../scripts/find-chromium.js';

/** `chromium` unless the environment's `BROWSER_UNDER_TEST` says `firefox`. */
export const browserName = process.env.BROWSER_UNDER_TEST ?? 'chromium';

/** Firefox's print dialog would wait for a person, so it prints to a file that is thrown away. */
function silentPrinting() {
  const folder = mkdtempSync(join(tmpdir(), 'peg-solitaire-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return {
    'print.always_print_silent': true,
    print_printer: 'Mozilla Save to PDF',
    'print.printer_Mozilla_Save_to_PDF.print_to_file': true,
    'print.printer_Mozilla_Save_to_PDF.print_to_filename': join(folder, 'printed.pdf'),
  };
}

function launchOptions() {
  if (browserName === 'firefox') {
    return {
      browser: 'firefox',
      executablePath: findOnPath(['firefox-esr', 'firefox']),
      extraPrefsFirefox: silentPrinting(),
    };
  }
  const quiet = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ];
  // Chromium will not start as root inside its sandbox.
  return { executablePath: findChromium(), args: [...quiet, ...(isRoot ? ['--no-sandbox'] : [])] };
}

/** With motion reduced, as frames are costly with no graphics card. A test of motion turns it on. */
export function stillLaunchOptions() {
  const options = launchOptions();
  if (browserName === 'firefox') options.extraPrefsFirefox['ui.prefersReducedMotion'] = 1;
  else options.args.push('--force-prefers-reduced-motion');
  return options;
}

export function launchBrowser() {
  return puppeteer.launch(launchOptions());
}
