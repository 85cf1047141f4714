// Completes `site`, a folder that can be hosted as it is. Rollup puts the demo's scripts there.
import { cpSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { makeApp } from './app.js';

/** The demo's pages, styles and pictures. */
export function copyPages() {
  cpSync('demo', 'site', { recursive: true, filter: (path) => basename(path) !== 'scripts' });
}

export function completeSite() {
  copyPages();
  cpSync('LICENSE', 'site/licence.txt');
  cpSync('node_modules/lit/LICENSE', 'site/lit-licence.txt');
  cpSync('node_modules/fflate/LICENSE', 'site/fflate-licence.txt');
  cpSync('node_modules/lean-qr/LICENSE', 'site/lean-qr-licence.txt');
  cpSync('node_modules/papaparse/LICENSE', 'site/papaparse-licence.txt');
  cpSync('node_modules/@exodus/bytes/LICENSE', 'site/bytes-licence.txt');
  cpSync('node_modules/chardet/LICENSE', 'site/chardet-licence.txt');
  const scriptsAndMaps = readdirSync('dist').filter((name) => /^peg-solitaire.*\.js/.test(name));
  for (const name of [...scriptsAndMaps, 'locales', 'parts', 'peg-solitaire-wordpress.zip']) {
    cpSync(`dist/${name}`, `site/${name}`, {
      recursive: true,
      filter: (path) => !path.endsWith('.d.ts'),
    });
  }
  makeApp('site');
}
