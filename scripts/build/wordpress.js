// Packs the WordPress plugin with the built scripts. The same input gives the same bytes.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { zipSync } from 'fflate';
import { rollup } from 'rollup';
import { readElements } from './manifest.js';
import { mapComment } from './plugins/map-comment.js';
import { blockFacts } from './wordpress-blocks.js';
import { languageFiles } from './wordpress-languages.js';

// A zip stores local time, so a local date is the same in every time zone.
const FIXED_DATE = new Date(2000, 0, 1);

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

function filesIn(folder, pattern, read = readFileSync) {
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, read(`${folder}/${name}`)]));
}

/** The plugin holds only what runs. */
function readWithoutMap(path) {
  return Buffer.from(readFileSync(path, 'utf8').replace(mapComment(basename(path)), ''));
}

/** `--peg-board` is set by `board-color`, since `board` is taken. */
function colorsPhp(colours) {
  return colours
    .map((property) => `'${property.replace('--peg-', '')}-color' => '${property}'`)
    .join(', ');
}

function elementsPhp() {
  const rows = readElements().map(
    ({ tag, name, attributes, colours }) => `\t'${tag}' => array(
\t\t'shortcode'  => '${tag.replaceAll('-', '_')}',
\t\t'block'      => 'peg-solitaire/${name}',
\t\t'attributes' => array( ${attributes.map((name) => `'${name}'`).join(', ')} ),
\t\t'colors'     => array( ${colorsPhp(colours)} ),
\t),`,
  );
  return `<?php
/** Written by the build, from custom-elements.json. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

/** Each element, with the only attributes and colours that reach it. */
const ELEMENTS = array(
${rows.join('\n')}
);
`;
}

/** Not minified, so that WordPress's translation tools can find its texts. */
async function editorScript() {
  const bundle = await rollup({
    input: 'src/hosts/wordpress/editor/index.js',
    plugins: [blockFacts],
  });
  const { output } = await bundle.generate({ format: 'iife' });
  return output[0].code;
}

export async function packPlugin() {
  const editor = await editorScript();
  // The loader names its parts, so it changes whenever one of them does.
  const loader = readWithoutMap('dist/peg-solitaire-loader.js');
  const hash = createHash('sha256').update(loader).update(editor).digest('hex').slice(0, 8);
  const readFilledIn = (path) =>
    Buffer.from(
      readFileSync(path, 'utf8').replaceAll('{{version}}', version).replaceAll('{{hash}}', hash),
    );
  const plugin = {
    ...filesIn('src/hosts/wordpress', /\.(php|txt)$/, readFilledIn),
    'elements.php': Buffer.from(elementsPhp()),
    'editor.js': Buffer.from(editor),
    'peg-solitaire-loader.js': loader,
    languages: languageFiles(),
    parts: filesIn('dist/parts', /\.js$/, readWithoutMap),
    LICENSE: readFileSync('LICENSE'),
    'LICENSE-libraries.txt': readFileSync('dist/licences.txt'),
  };

  writeFileSync(
    'dist/peg-solitaire-wordpress.zip',
    zipSync({ 'peg-solitaire': plugin }, { level: 9, mtime: FIXED_DATE }),
  );
}
