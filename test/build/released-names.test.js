import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { locales } from '../../.build/src/platform/language/registry.js';

const [{ declarations }] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules;

async function namesOf(owner, sort) {
  switch (sort) {
    case 'exports':
      return Object.keys(await import(owner));
    case 'files':
      return readdirSync(owner, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
    case 'keys':
      // Another test holds each translation to the English keys.
      await import('peg-solitaire-element/locales/de');
      return Object.keys(locales().get('de'));
    default:
      return declarations.find(({ tagName }) => tagName === owner)[sort].map(({ name }) => name);
  }
}

// Pages and programs rely on these for good. Only the key of a text that is no longer shown may go.
for (const line of readFileSync('test/data/released-names.tsv', 'utf8').trim().split('\n')) {
  const [owner, sort, released] = line.split('\t');
  test(`${owner} keeps its released ${sort}`, async () => {
    const present = await namesOf(owner, sort);
    const lost = released.split(' ').filter((name) => !present.includes(name));
    assert.deepEqual(lost, []);
  });
}
