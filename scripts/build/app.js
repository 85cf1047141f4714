// Makes an app of the demo's pages for players: each names its build, and a worker keeps its files.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { LANGUAGES } from './languages.js';

const PAGES = ['index.html', 'practice.html', 'learn.html'];
/** What their scripts ask for. */
const LATE_FILES = ['scripts/worker.js', ...LANGUAGES.map((language) => `locales/${language}.js`)];
/** What their markup asks for. The manifest and its icons keep their addresses, for installed apps. */
const FILE_IN_PAGE = /(?<=\ssrc="|<link rel="(?:stylesheet|icon)" href=")[^"]+(?=")/g;

const sha256 = (data, encoding) => createHash('sha256').update(data).digest(encoding);

function writeWorker(folder, facts) {
  const values = Object.entries({ ...facts, 'process.env.NODE_ENV': 'production' });
  const licence = readFileSync('node_modules/workbox-precaching/LICENSE', 'utf8').trim();
  buildSync({
    entryPoints: ['demo/scripts/app/service-worker.ts'],
    outfile: `${folder}/app-worker.js`,
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
    banner: { js: `/*! It includes Workbox.\n\n${licence}\n*/` },
    bundle: true,
    minify: true,
    target: 'es2022',
  });
}

/** `folder` holds the site, with its pages as they are in `demo`. */
export function makeApp(folder) {
  const pages = PAGES.map((page) => readFileSync(`${folder}/${page}`, 'utf8'));
  const files = [...pages.flatMap((html) => html.match(FILE_IN_PAGE)), ...LATE_FILES];
  const FILES = Object.fromEntries(
    files.map((file) => [file, `sha256-${sha256(readFileSync(`${folder}/${file}`), 'base64')}`]),
  );
  const BUILD = sha256(JSON.stringify([pages, FILES]), 'hex').slice(0, 12);
  for (const [index, html] of pages.entries()) {
    const named = html.replace('<html', `$& data-build="${BUILD}"`);
    writeFileSync(`${folder}/${PAGES[index]}`, named.replace(FILE_IN_PAGE, `$&?build=${BUILD}`));
  }
  writeWorker(folder, { BUILD, PAGES, FILES });
}
