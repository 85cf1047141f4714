import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const BUNDLE = 'dist/peg-solitaire.min.js';

test('the one script is at most 70 KiB gzipped', (t) => {
  const { length } = gzipSync(readFileSync(BUNDLE), { level: 9 });
  t.diagnostic(`${length} bytes gzipped`);
  assert.ok(length <= 70 * 1024, `${length} bytes`);
});

test('the scripts are ASCII', () => {
  const languages = readdirSync('dist/locales').map((file) => `dist/locales/${file}`);
  for (const file of [BUNDLE, ...languages])
    assert.ok(
      readFileSync(file).every((byte) => byte < 128),
      file,
    );
});
