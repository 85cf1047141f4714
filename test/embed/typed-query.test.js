import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tagOf } from '../../.build/src/hosts/embed/elements.js';
import { typedQuery } from '../../.build/src/hosts/embed/typed-query.js';

const read = (query) => typedQuery(new URL(`https://example.org/?${query}`));

test('an address is read as an editor types it', () => {
  for (const [query, colour] of [
    ['element=daily&--peg-marble=#7a1f2b&seed=gazette&time-zone=Europe/London', '#7a1f2b'],
    [
      'element=daily&amp;--peg-marble=7a1f2b&amp;amp;seed=gazette&amp;time-zone=Europe/London#top',
      '7a1f2b',
    ],
    [
      'Element=peg-solitaire-daily&marble-color=%237a1f2b&SEED=gazette&time_zone=Europe/London',
      '#7a1f2b',
    ],
  ]) {
    const { element, ...settings } = read(query);
    assert.equal(tagOf(element), 'peg-solitaire-daily', query);
    assert.deepEqual(
      settings,
      { '--peg-marble': colour, seed: 'gazette', 'time-zone': 'Europe/London' },
      query,
    );
  }
});

test('an unknown name stays as typed, a repeated one counts once, and an unknown element is the game', () => {
  assert.deepEqual(read('Bord=a&seed=b&Seed=c'), { Bord: 'a', seed: 'b' });
  assert.deepEqual([undefined, 'script'].map(tagOf), ['peg-solitaire', 'peg-solitaire']);
});
