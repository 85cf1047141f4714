import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';

const files = unzipSync(readFileSync('dist/peg-solitaire-wordpress.zip'));
const textOf = (name) => strFromU8(files[`peg-solitaire/${name}`]);

test('the plugin has the package’s version, and a `ver` that follows its scripts', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const scripts = textOf('peg-solitaire-loader.js') + textOf('editor.js');
  const hash = createHash('sha256').update(scripts).digest('hex').slice(0, 8);
  const php = textOf('peg-solitaire.php');
  assert.equal(/ Version: (.*)/.exec(php)[1], version);
  assert.equal(/const VERSION = '(.*)'/.exec(php)[1], `${version}-${hash}`);
});

test('the plugin holds no source map, and asks for none', () => {
  const names = Object.keys(files).map((path) => path.replace('peg-solitaire/', ''));
  assert.ok(names.some((name) => name.startsWith('parts/game-')));
  const withMaps = names.filter(
    (name) => name.endsWith('.map') || textOf(name).includes('sourceMappingURL'),
  );
  assert.deepEqual(withMaps, []);
});
