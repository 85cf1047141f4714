import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { base32nopad } from '@scure/base';
import { zlibSync } from 'fflate';
import { mergeProgress } from 'peg-solitaire-element/engine';
import { FORMATS } from '../../.build/src/entries/formats.js';
import { MAX_BYTES, readLink, writeLink } from '../../.build/src/features/transfer/link.js';
import { parcelOf } from '../../.build/src/features/transfer/parcel.js';
import { progressIn } from '../../.build/src/platform/storage/progress-data.js';
import { memoryStore } from '../../.build/src/platform/storage/store.js';
import { madeUpProgress } from '../support/made-up-progress.js';

const PAGE = 'https://gazette.example/puzzles/pegs?p=7';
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
  it('of the first form still opens', () => {
    assert.deepEqual(tidy(readLink(readFileSync('test/data/pinned-link.txt', 'utf8'))), progress);
  });

  for (const [how, text] of Object.entries({
    'wrapped and quoted': link.replace(/.{60}/g, '$&\r\n> '),
    'in a sentence': `Here it is: <${link}>\nSent from my phone.`,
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

  it('is everything while that fits', () => {
    const progress = releasedProgress();
    const { link, code, isAbridged } = parcelOf(progress, PAGE);
    assert.deepEqual([tidy(readLink(link)), !!code, isAbridged], [progress, true, false]);
  });

  it('is every result of ten years, with no QR code', () => {
    const progress = tidy(madeUpProgress(3653));
    const { link, code, isAbridged } = parcelOf(progress, PAGE);
    assert.deepEqual([code, isAbridged], [undefined, true]);
    assert.deepEqual(resultsOf(tidy(readLink(link))), resultsOf(progress));
  });
});
