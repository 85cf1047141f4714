import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dayIn, withDay } from '../../.build/src/core/day-link.js';
import { publicPartOf } from '../../.build/src/platform/browser/page-address.js';

const SITE = 'https://example.org';
const PAGE = `${SITE}/pegs`;

test('a path or a route of words and short numbers is public', () => {
  for (const plain of [
    '/2027/03/14/peg-solitaire_for-all/',
    '/2026/12/30/puzzle',
    '/top-100-puzzles/weihnachtsspiel/FAQ.html',
    '/pt-BR/Jogos/Default.aspx',
    '/~maths/puzzle-2027-03-14.html',
    encodeURI('/rätsel/игры/ペグ ソリテール'),
    '/?page_id=12',
    '/app/#!/games/pegs',
  ]) {
    assert.equal(publicPartOf(SITE + plain), SITE + plain);
  }
});

test('any other gives way to the front page', () => {
  for (const other of [
    '/u/ann%40example.org/puzzle?p=7',
    '/s/123e4567-e89b-12d3-a456-426614174000',
    '/s/1234-5678-9012',
    '/s/482193',
    '/r/4821-9930',
    '/pin/4821/ann-lee',
    '/s/kx-7-QP-wm',
    '/s/qwhdkzpxmv',
    '/s/aBcDeFgH',
    '/s/KQZJ-XWPV',
    '/s/kqzjxwpvbnmdhrtyfglc',
    '/pegs;jsessionid=1',
    '/pegs%ff',
    '/app#/invite/x7Kp2',
    '/app#/pegs&token=abc',
    '/app#/pegs#access_token=abc',
  ]) {
    assert.equal(publicPartOf(SITE + other), `${SITE}/`, other);
  }
});

test('a login, an anchor, and a page that is not on the web are left out', () => {
  assert.equal(publicPartOf('https://ann:word@example.org/pegs?p=abc#id_token=1'), PAGE);
  for (const address of ['file:///home/ann/pegs.html', 'about:srcdoc', `blob:${PAGE}`])
    assert.equal(publicPartOf(address), '');
});

test('a day in an address replaces the last, and leaves the rest as it was written', () => {
  const address = withDay(`${PAGE}?peg-day=2027-01-01&a=b:c#top`, '2027-03-14');
  assert.equal(address, `${PAGE}?a=b:c&peg-day=2027-03-14#top`);
  assert.deepEqual([dayIn(address), dayIn(`${PAGE}?peg-day=2027-02-30`)], ['2027-03-14', '']);
  assert.equal(withDay(`${PAGE}?peg-day=2027-01-01`), PAGE);
});
