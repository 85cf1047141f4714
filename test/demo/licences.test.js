import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const read = (path) => readFileSync(path, 'utf8');

for (const [library, pages] of Object.entries({
  lit: ['index', 'practice', 'learn', 'sheets', 'build'],
  fflate: ['build'],
  papaparse: ['sheets'],
  chardet: ['sheets'],
  '@exodus/bytes': ['sheets'],
})) {
  test(`each page that uses ${library} links to the whole of its licence`, () => {
    const file = `${library.split('/').at(-1)}-licence.txt`;
    assert.equal(read(`site/${file}`), read(`node_modules/${library}/LICENSE`));
    for (const page of pages) {
      assert.match(read(`site/${page}.html`), new RegExp(`<footer>[^]*href="${file}"`), page);
    }
  });
}
