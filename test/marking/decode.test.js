import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readingsOf } from '../../.build/src/features/marking/table/decode.js';

const textsOf = (bytes) => readingsOf(bytes).map(({ text }) => text);
const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const SAVED_AS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
};

const NAMES = ['Élève A', 'Zoë Müller', 'José Núñez', 'Inês', 'Käthe', 'Åsa', 'Jürgen Weiß'];
const TABLES = [
  ...NAMES.map((name) => `${name};4-1 6-4`),
  ...NAMES.map((name) => `Name,Challenge 1\r\n${name},"d2-d4, f3-d3"\r\nAnn,no idea`),
  'Zoë\r\nA\rB',
];

for (const [encoding, save] of Object.entries(SAVED_AS)) {
  test(`a table in ${encoding} has one reading`, () => {
    for (const table of TABLES) assert.deepEqual(textsOf(save(table)), [table]);
  });
}

test('a table in Windows-1252 is read so first, however short or long it is', () => {
  for (const table of [...TABLES, `${'Ann,d2-d4\n'.repeat(30_000)}Zoë,d2-d4`]) {
    assert.equal(textsOf(latin1(table))[0], table);
  }
});

test('a table that is not Unicode has its names among readings that all differ', () => {
  for (const [bytes, name] of [
    ['\xa3ukasz \xafak', 'Łukasz Żak'],
    ['\xc8\xe2\xe0\xed', 'Иван'],
    ['\xdeule \xc7a\xf0lar', 'Şule Çağlar'],
    ['Zo\x91 M\x9fller', 'Zoë Müller'],
    ['\x8eR\x93c', '山田'],
  ]) {
    const texts = textsOf(latin1(`Name;1\r${bytes};d2-d4`));
    assert.ok(texts.includes(`Name;1\r${name};d2-d4`), name);
    assert.equal(new Set(texts).size, texts.length);
  }
});

test('the reading that the text bears out comes first', () => {
  assert.equal(textsOf(latin1('\xdeule \xc7a\xf0lar;4-1 6-4'))[0], 'Şule Çağlar;4-1 6-4');
});

test('what is no table of text is refused with its cause', () => {
  for (const [bytes, cause] of [
    ['PK\x03\x04', /workbook/],
    ['\xd0\xcf\x11\xe0', /workbook/],
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0', /not a table of text/],
    ['a'.repeat(1_000_001), /1 MB/],
  ]) {
    assert.throws(() => readingsOf(latin1(bytes)), cause);
  }
});
