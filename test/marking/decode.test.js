import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeTable } from '../../.build/src/features/marking/table/decode.js';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const SAVED_AS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
};

const NAMES = ['Élève A', 'Zoë Müller', 'José Núñez', 'Inês', 'Käthe', 'Åsa', 'Jürgen Weiß'];
const TABLES = [
  ...NAMES.map((name) => `${name};4-1 6-4`),
  ...NAMES.map((name) => `Name,Challenge 1\r\n${name},"d2-d4, f3-d3"\r\nAnn,no idea`),
  'Zoë\r\nA\rB',
];

for (const [encoding, save] of Object.entries(SAVED_AS)) {
  test(`a table keeps its names, however short it is, in ${encoding}`, async () => {
    for (const table of TABLES) assert.equal(await decodeTable(save(table)), table);
  });
}

test('the only accent may be at the end of a long file', async () => {
  const table = `${'Ann,d2-d4\n'.repeat(30_000)}Zoë,d2-d4`;
  assert.equal(await decodeTable(SAVED_AS['Windows-1252'](table)), table);
});

test('a table that starts like a picture is still a table', async () => {
  assert.equal(await decodeTable(Buffer.from('BMS Year 4\nZoë,d2-d4')), 'BMS Year 4\nZoë,d2-d4');
});

test('a Macintosh CSV opens, with all but its accents right', async () => {
  const text = await decodeTable(Buffer.from('Name;1\rZo\x91 M\x9fller;d2-d4', 'latin1'));
  assert.match(text, /^Name;1\rZo. M.ller;d2-d4$/);
});

test('what is no table of text is refused with its cause', async () => {
  for (const [bytes, cause] of [
    ['PK\x03\x04', /workbook/],
    ['\xd0\xcf\x11\xe0', /workbook/],
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0', /not a table of text/],
    ['a'.repeat(1_000_001), /1 MB/],
  ]) {
    await assert.rejects(decodeTable(Buffer.from(bytes, 'latin1')), cause);
  }
});
