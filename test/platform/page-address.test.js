import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dayIn, withDay } from '../../.build/src/core/day-link.js';
import { tidyAddress } from '../../.build/src/platform/browser/page-address.js';

const PAGE = 'https://example.org/pegs';

for (const [query, kept] of [
  ['?utm_source=mail&login_token=abc#comments', ''],
  ['?p=7', '?p=7'],
  ['?fbclid=1&page_id=12&gclid=2&_ga=3&mc_eid=4&lang=de', '?page_id=12&lang=de'],
  ['?option=com_content&view=article&id=7&PHPSESSID=1', '?option=com_content&view=article&id=7'],
  ['?title=Peg%20solitaire&author=2&code=1&state=2&api_key=3', '?title=Peg%20solitaire&author=2'],
  [
    '?name=peg-solitaire-puzzles-for-2027&t=9f8e7d6c5b4a39281706f5e4&to=a@b.org',
    '?name=peg-solitaire-puzzles-for-2027',
  ],
  [';jsessionid=1?puzzle=square:xxo', '?puzzle=square:xxo'],
]) {
  test(`${query} is shared as “${kept}”`, () =>
    assert.equal(tidyAddress(PAGE + query), PAGE + kept));
}

test('a day in an address replaces the last, and leaves the rest as it was written', () => {
  const address = withDay(`${PAGE}?peg-day=2027-01-01&a=b:c#top`, '2027-03-14');
  assert.equal(address, `${PAGE}?a=b:c&peg-day=2027-03-14#top`);
  assert.deepEqual([dayIn(address), dayIn(`${PAGE}?peg-day=2027-02-30`)], ['2027-03-14', '']);
  assert.equal(withDay(`${PAGE}?peg-day=2027-01-01`), PAGE);
});
