import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { base32nopad } from '@scure/base';
import { zlibSync } from 'fflate';
import { generate, mergeProgress } from 'peg-solitaire-element/engine';
import { findHole } from '../../.build/src/core/rules/board.js';
import { namedBoard } from '../../.build/src/core/rules/named-boards.js';
import { FORMATS } from '../../.build/src/entries/formats.js';
import { MAX_BYTES, readLink, writeLink } from '../../.build/src/features/transfer/link.js';
import { parcelOf } from '../../.build/src/features/transfer/parcel.js';
import { progressIn } from '../../.build/src/platform/storage/progress-data.js';
import { memoryStore } from '../../.build/src/platform/storage/store.js';
import { madeUpProgress } from '../support/made-up-progress.js';

const PAGE = 'https://gazette.example/puzzles/pegs?p=7';
const SENDER = { address: PAGE, path: '/puzzles/pegs', puzzle: '' };
const tidy = (progress) => mergeProgress(progress, null);
const linkOfBytes = (bytes) => `#peg-progress=${base32nopad.encode(zlibSync(bytes))}`;

function releasedProgress() {
  const store = memoryStore();
  const items = JSON.parse(readFileSync('test/data/stored-days-and-levels.json', 'utf8'));
  for (const [key, item] of Object.entries(items)) store.write(key, JSON.stringify(item));
  return progressIn(store, FORMATS);
}

describe('a link', () => {
  const progress = releasedProgress();
  const link = writeLink(`${PAGE}#comments`, progress);

  it('has all its data in the fragment, and gives it back', () => {
    assert.equal(link.split('#')[0], PAGE);
    assert.deepEqual(tidy(readLink(link)), progress);
  });

  // Players keep these in their mail. Never change the file.
  const pinned = readFileSync('test/data/pinned-link.txt', 'utf8');
  const wrapped = (text) => text.replace(/.{60}/g, '$&\r\n> ');

  for (const [how, text] of Object.entries({
    'as it was first released': pinned,
    'wrapped and quoted': wrapped(pinned),
    'wrapped, and then encoded': encodeURIComponent(wrapped(pinned)),
    'encoded, and then wrapped': wrapped(encodeURIComponent(wrapped(pinned))),
    'inside a mail scanner’s link': `https://scan.example/?${new URLSearchParams({ url: encodeURI(wrapped(pinned)), data: 'A' })}`,
    'after a route with a query': writeLink(`${PAGE}#/pegs?tab=2`, progress),
    'in a sentence': `Here it is, 100%: <${link}>\nSent from my phone.`,
    'in small letters': link.toLowerCase(),
  })) {
    it(`opens ${how}`, () => assert.deepEqual(tidy(readLink(text)), progress));
  }

  it('that is cut anywhere, or has a wrong letter, is named as such', () => {
    for (let at = link.indexOf('=', link.indexOf('#')) + 1; at < link.length - 2; at += 7) {
      assert.throws(() => readLink(link.slice(0, at)), { code: 'cutOffLink' });
    }
    const middle = link.length - 200;
    const changed =
      link.slice(0, middle) + (link[middle] === 'A' ? 'B' : 'A') + link.slice(middle + 1);
    assert.throws(() => readLink(changed), { code: 'cutOffLink' });
  });

  it('is refused if it is none, holds something else, or unpacks to too much', () => {
    assert.throws(() => readLink(PAGE), { code: 'notProgressLink' });
    assert.throws(() => readLink(linkOfBytes(Buffer.from('{"days":7}'))), { code: 'notProgress' });
    assert.throws(() => readLink(linkOfBytes(new Uint8Array(2 * MAX_BYTES))), {
      code: 'progressTooLarge',
    });
    const repeated = {
      keys: Array(2000).fill('a'),
      fields: { a: [['x'.repeat(9000)], '1'.repeat(2000)] },
    };
    const text = JSON.stringify({ version: 1, days: repeated });
    assert.throws(() => readLink(linkOfBytes(Buffer.from(text))), { code: 'progressTooLarge' });
  });
});

describe('what is handed over', () => {
  const resultsOf = ({ days, levels }) =>
    [days, levels].map((items) =>
      Object.entries(items).map(([key, { helped, counts, best }]) => [
        key,
        helped,
        counts,
        { ...best, line: null },
      ]),
    );

  /** The last days' games, each left after so many jumps. */
  function withGames(progress, count, played) {
    const games = Object.keys(progress.days)
      .slice(0, count)
      .map((day) => {
        const { puzzle, solution } = generate({ seed: day, startSize: 12 });
        const index = (hole) => findHole(namedBoard('english'), hole);
        const line = solution.slice(0, played).map(({ from, to }) => [index(from), index(to)]);
        const game = { version: 1, recipe: { type: 'puzzle', puzzle }, puzzle, line };
        const facts = {
          played: line.length,
          hints: 0,
          undos: 0,
          savedAt: Date.parse(day.slice(-10)),
        };
        return [`daily:${day} puzzle:${puzzle}`, { ...game, ...facts }];
      });
    return tidy({ ...progress, games: Object.fromEntries(games) });
  }

  it('is everything while that fits', () => {
    const progress = withGames({ ...madeUpProgress(3), levels: {} }, 3, 11);
    const { link, code, isAbridged } = parcelOf(progress, SENDER);
    assert.deepEqual([tidy(readLink(link)), !!code, isAbridged], [progress, true, false]);
  });

  for (const [how, played, leftOut] of [
    ['won', 11, 0],
    ['left half played', 5, 59],
  ]) {
    it(`fits a chat after 60 days that were ${how}, with the game in hand`, () => {
      const progress = withGames(madeUpProgress(60), 60, played);
      const [key, game] = Object.entries(progress.games).at(-1);
      const parcel = parcelOf(progress, { ...SENDER, puzzle: game.puzzle });
      const arrived = tidy(readLink(parcel.link));
      assert.ok(parcel.link.length <= 2000, `${parcel.link.length} characters`);
      assert.deepEqual(resultsOf(arrived), resultsOf(progress));
      assert.deepEqual(arrived.games, { [key]: game });
      assert.deepEqual([parcel.isAbridged, parcel.gamesLeftOut], [true, leftOut]);
    });
  }

  it('fits a chat after a year, with the game in hand', () => {
    const progress = withGames({ ...madeUpProgress(365), levels: {} }, 1, 5);
    const { link } = parcelOf(progress, SENDER);
    assert.ok(link.length <= 2000, `${link.length} characters`);
    assert.deepEqual(tidy(readLink(link)).games, progress.games);
  });

  it('is every result of ten years, with no QR code', () => {
    const progress = tidy(madeUpProgress(3653));
    const { link, code, isAbridged, isTooLongForChat } = parcelOf(progress, SENDER);
    assert.deepEqual([code, isAbridged, isTooLongForChat], [undefined, true, true]);
    assert.deepEqual(resultsOf(tidy(readLink(link))), resultsOf(progress));
  });
});
