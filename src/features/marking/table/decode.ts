import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import chardet from 'chardet';
import { TableError, checkSize } from '../limits.js';

/** .xlsx, .ods and .numbers are zip files. The other signature is that of .xls. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** What spreadsheets save: a label, the encoding, and any other name that the detector has for it. */
const ENCODINGS = [
  ['Western European', 'windows-1252', 'ISO-8859-1'],
  ['Macintosh', 'macintosh'],
  ['Central European', 'windows-1250', 'ISO-8859-2'],
  ['Cyrillic', 'windows-1251'],
  ['Greek', 'windows-1253', 'ISO-8859-7'],
  ['Turkish', 'windows-1254', 'ISO-8859-9'],
  ['Hebrew', 'windows-1255', 'ISO-8859-8'],
  ['Arabic', 'windows-1256'],
  ['Baltic', 'windows-1257'],
  ['Vietnamese', 'windows-1258'],
  ['Thai', 'windows-874'],
  ['Japanese', 'Shift_JIS'],
  ['Korean', 'EUC-KR'],
  ['Simplified Chinese', 'GB18030'],
  ['Traditional Chinese', 'Big5'],
  ['Unicode', 'UTF-8'],
];
/** The detector gives this confidence to whatever it cannot rule out. */
const NO_EVIDENCE = 10;

export interface Reading {
  label: string;
  text: string;
}

/**
 * The texts that a saved table may hold, the likeliest first. A file in Unicode has just one.
 * Throws a `TableError` for a file that is no table.
 */
export function readingsOf(bytes: Uint8Array): Reading[] {
  if (WORKBOOK_SIGNATURES.some((signature) => signature.every((byte, i) => bytes[i] === byte))) {
    throw new TableError(
      'This is a workbook or a zip file, not a CSV file. Open it, copy the cells and paste them here, or save it as CSV.',
    );
  }
  checkSize(bytes.length);
  // The Encoding Standard's own "decode". Unlike `TextDecoder`, it obeys a byte order mark.
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) {
    throw new TableError('This file is not a table of text. Save the answers as CSV.');
  }
  if (!text.includes('\ufffd')) return [{ label: 'Unicode', text }];

  const guesses = chardet.analyse(bytes);
  const confidenceIn = (names: string[]): number =>
    Math.max(NO_EVIDENCE, guesses.find(({ name }) => names.includes(name))?.confidence ?? 0);
  return [...ENCODINGS]
    .sort((a, b) => confidenceIn(b) - confidenceIn(a))
    .map(([label, encoding]) => ({ label, text: legacyHookDecode(bytes, encoding) }))
    .filter((reading, i, all) => i === all.findIndex((other) => other.text === reading.text));
}
