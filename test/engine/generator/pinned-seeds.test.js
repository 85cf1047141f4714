import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { generateSheet } from 'peg-solitaire-element/engine';

// Pages, links and printed sheets rely on these for good. Add lines to the file; never change one.
test('seeds and dates give the puzzles that they have always given', () => {
  const lines = readFileSync('test/data/pinned-seeds.tsv', 'utf8').trim().split('\n');
  assert.ok(lines.length > 80);
  for (const line of lines) {
    const [settings, expected] = line.split('\t');
    const sheet = generateSheet({ count: 1, ...JSON.parse(settings) });
    assert.equal(sheet.map(({ puzzle }) => puzzle).join(' '), expected, settings);
  }
});
