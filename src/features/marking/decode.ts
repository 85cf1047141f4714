import { TableError, checkSize } from './limits.js';

/** .xlsx, .ods and .numbers are zip files. The other signature is that of .xls. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** The text of a file, in any encoding that spreadsheets save. */
export function decodeTable(bytes) {
  const startsWith = (signature) => signature.every((byte, i) => bytes[i] === byte);
  if (WORKBOOK_SIGNATURES.some(startsWith)) {
    throw new TableError(
      'This is a workbook or a zip file, not a CSV file. Open it, copy the cells and paste them here, or save it as CSV.',
    );
  }
  checkSize(bytes.length);
  const text = decode(bytes, startsWith);
  if (text.includes('\0')) {
    throw new TableError('This file is not a table of text. Save the answers as CSV.');
  }
  return text;
}

function decode(bytes, startsWith) {
  if (startsWith([0xff, 0xfe])) return new TextDecoder('utf-16le').decode(bytes);
  if (startsWith([0xfe, 0xff])) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Excel's plain "CSV" on Windows, or its "Macintosh CSV", whose lines end in a lone CR.
    const text = new TextDecoder('windows-1252').decode(bytes);
    const isMacintosh = text.includes('\r') && !text.includes('\r\n');
    return isMacintosh ? new TextDecoder('macintosh').decode(bytes) : text;
  }
}
