// Packs the WordPress plugin with the built scripts. The same input gives the same bytes.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { readElements } from './manifest.js';

// A zip stores local time, so a local date is the same in every time zone.
const FIXED_DATE = new Date(2000, 0, 1);

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

function filesIn(folder, pattern, read = readFileSync) {
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, read(`${folder}/${name}`)]));
}

function readWithVersion(path) {
  return Buffer.from(readFileSync(path, 'utf8').replaceAll('{{version}}', version));
}

function shortcodesPhp() {
  const rows = readElements().map(({ tag, attributes }) => {
    const names = attributes.map((name) => `'${name}'`).join(', ');
    return `\t'${tag.replaceAll('-', '_')}' => array( ${names} ),`;
  });
  return `<?php
/** Written by the build, from custom-elements.json. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

/** Each shortcode, with the only attributes that reach its element. */
const SHORTCODES = array(
${rows.join('\n')}
);
`;
}

const plugin = {
  ...filesIn('src/wordpress', /\.php$/, readWithVersion),
  'shortcodes.php': Buffer.from(shortcodesPhp()),
  ...filesIn('dist', /^peg-solitaire\.min\.js(\.map)?$/),
  locales: filesIn('dist/locales', /\.js(\.map)?$/),
  LICENSE: readFileSync('LICENSE'),
};

writeFileSync(
  'dist/peg-solitaire-wordpress.zip',
  zipSync({ 'peg-solitaire': plugin }, { level: 9, mtime: FIXED_DATE }),
);
