/**
 * Progress in a link: its columns as JSON, packed with zlib and written in base 32. Capitals and
 * digits survive any chat, and a QR code holds them more tightly than small letters.
 */
import { base32nopad } from '@scure/base';
import { Unzlib, strFromU8, strToU8, zlibSync } from 'fflate';
import { Problem } from '../../core/problem.js';
import { PROGRESS_NAME } from '../../platform/browser/incoming-link.js';
import { withoutAnchor } from '../../platform/browser/page-address.js';
import type { Fields } from '../../platform/storage/format.js';
import type { ProgressData } from '../../platform/storage/progress-data.js';
import { fromColumns, toColumns } from './columns.js';

/** The most that is read from a file, or unpacked from a link. */
export const MAX_BYTES = 5_000_000;
/** Packed data grows at most a thousandfold, so a piece of this size cannot go far past the limit. */
const PIECE_BYTES = 512;
const CHECKSUM_BYTES = 4;

export function writeLink(page: string, progress: ProgressData): string {
  const packed = zlibSync(strToU8(JSON.stringify(toColumns(progress))), { level: 9 });
  const address = withoutAnchor(page);
  const [, route] = address.split('#');
  // A router passes over a query that it does not know.
  const joint = route ? (route.includes('?') ? '&' : '?') : '#';
  return address + joint + PROGRESS_NAME + base32nopad.encode(packed);
}

/** Undoes what mail programs do to a link: they wrap it, quote it, and encode it once or more. */
export function unwrapped(text: string): string {
  const joined = (lines: string): string => lines.replace(/[\s>+]/g, '');
  const character = (_: string, hex: string): string => String.fromCharCode(parseInt(hex, 16));
  return joined(joined(text).replace(/%(?:25)*([\da-f]{2})/gi, character));
}

/** What it gives is unchecked. */
export function readLink(text: string): Fields {
  if (text.length > MAX_BYTES) throw new Problem('progressTooLarge');
  const [, after] = unwrapped(text).split(PROGRESS_NAME);
  if (after === undefined) throw new Problem('notProgressLink');
  const plain = unpack(/^[A-Z2-7]*/.exec(after.toUpperCase())![0]);
  try {
    return fromColumns(JSON.parse(strFromU8(plain)), MAX_BYTES);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('notProgress');
  }
}

function unpack(letters: string): Uint8Array {
  // Whole groups always decode, whatever has been cut off the end or run on to it.
  const packed = base32nopad.decode(letters.padEnd(Math.ceil(letters.length / 8) * 8, 'A'));
  const plain = inflate(packed);
  // The library does not look at the checksum, but it writes one.
  const checksum = zlibSync(plain, { level: 0 }).subarray(-CHECKSUM_BYTES);
  if (!`,${packed},`.includes(`,${checksum},`)) throw new Problem('cutOffLink');
  return plain;
}

function inflate(packed: Uint8Array): Uint8Array {
  const plain = new Uint8Array(MAX_BYTES);
  let length = 0;
  const stream = new Unzlib((piece) => {
    if (length + piece.length > MAX_BYTES) throw new Problem('progressTooLarge');
    plain.set(piece, length);
    length += piece.length;
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE_BYTES) {
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('cutOffLink');
  }
  return plain.subarray(0, length);
}
