import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { MAX_BYTES, TableError, checkSize } from '../limits.js';

/** .xlsx, .ods and .numbers are zip files. The other signature is that of .xls. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/**
 * What spreadsheets save, by the detector's names. Mac Roman is left out, because a few names are
 * too little to tell it by: a fifth of Windows files would be taken for it.
 */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'cp1252'];

/** The text of a file that a spreadsheet has saved. Rejects with a `TableError` for any other. */
export async function decodeTable(bytes: Uint8Array): Promise<string> {
  if (WORKBOOK_SIGNATURES.some((signature) => signature.every((byte, i) => bytes[i] === byte))) {
    throw new TableError(
      'This is a workbook or a zip file, not a CSV file. Open it, copy the cells and paste them here, or save it as CSV.',
    );
  }
  checkSize(bytes.length);
  // The detector is over 1 MB, so it is loaded only once a file is opened.
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    compatNames: false,
    maxBytes: MAX_BYTES,
  });
  // The Encoding Standard's own "decode". Unlike `TextDecoder`, it obeys a byte order mark.
  const text = legacyHookDecode(bytes, encoding ?? undefined);
  if (text.includes('\0')) {
    throw new TableError('This file is not a table of text. Save the answers as CSV.');
  }
  return text;
}
