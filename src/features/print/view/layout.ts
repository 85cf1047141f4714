/**
 * What goes on which page. Browsers do not all repeat a heading on the pages that they break
 * themselves, so the breaks are chosen here. Heights are in millimetres. They are estimates, for a
 * wide typeface, of what `styles.ts` gives.
 */
import type { Paper } from '../../../game/parts.js';
import { type QrCode, squaresAcross } from '../../../platform/ui/qr-code.js';

/** The height of a line of some type, and the characters that it takes to cross the page. */
interface Type {
  line: number;
  across: number;
}

/** A class in the styles, for texts of up to `longest` characters. */
interface SizedType extends Type {
  name: string;
  longest: number;
}

const HEADING_TYPES: SizedType[] = [
  { name: 'short', longest: 60, line: 6.5, across: 45 },
  { name: 'long', longest: Infinity, line: 4.3, across: 70 },
];
const CODE_TYPES: SizedType[] = [
  { name: 'short', longest: 60, line: 6, across: 72 },
  { name: 'long', longest: 800, line: 3.5, across: 98 },
  { name: 'huge', longest: Infinity, line: 2.6, across: 132 },
];
const CAPTION_TYPE = { line: 5, across: 68 };
const SMALL_TYPE = { line: 3.8, across: 102 };

const PAGE_HEIGHT = 250;
const PAGE_WIDTH = 180;
const NAME_HEIGHT = 8;
const NAME_AND_RULES_HEIGHT = NAME_HEIGHT + 20;
/** A tablet's camera reads squares of this size from an office printer. */
const QR_SQUARE = 0.5;
const LEAST_QR_SIDE = 22;
const QR_CAPTION_WIDTH = 20;
const BOX_HEIGHT = 8;
const BOXES_ACROSS_HALF = 4;
const LEAST_DIAGRAM_HEIGHT = 42;
const MOST_JUMPS_IN_QUARTER = 20;
const GAP = 4;
/** The width of one of two columns, and of the key's texts, as shares of the page's. */
const COLUMN = 0.47;
const KEY_COLUMN = 0.76;
const KEY_DIAGRAM_HEIGHT = 38;
const KEY_FOOTNOTE_HEIGHT = 8;
const STEP_HEIGHT = 4.8;
const STEPS_ACROSS = 5;

/** How much of a page a challenge takes. */
export type Share = 'quarter' | 'half' | 'whole';

/** What a challenge, or its entry in the key, has to show beside its diagram. */
export interface Entry {
  title: string;
  paragraphs: string[];
  jumpCount: number;
}

export function headingType(heading: string): SizedType {
  return HEADING_TYPES.find(({ longest }) => heading.length <= longest)!;
}

export function codeType(code: string): SizedType {
  return CODE_TYPES.find(({ longest }) => code.length <= longest)!;
}

export function qrSide(code: QrCode): number {
  return Math.max(LEAST_QR_SIDE, Math.ceil(squaresAcross(code) * QR_SQUARE));
}

/** The height that a page has left under its masthead. */
export function roomOnPage({ code, seed, qrCode }: Paper, heading: string): number {
  const side = qrCode ? qrSide(qrCode) : 0;
  const width = qrCode ? 1 - (side + QR_CAPTION_WIDTH) / PAGE_WIDTH : 1;
  const codeHeight = code ? heightOf(code, codeType(code), width) : 0;
  const seedHeight = heightOf(seed ?? '', SMALL_TYPE, width);
  const textHeight = heightOf(heading, headingType(heading), width) + codeHeight + seedHeight;
  return PAGE_HEIGHT - Math.max(textHeight, side - NAME_HEIGHT) - GAP;
}

/** `perPage` is the most. A challenge with many jumps or a long text takes a larger share. */
export function shareOf(entry: Entry, perPage: number, room: number): Share {
  const rowHeight = (room - NAME_AND_RULES_HEIGHT) / 2 - GAP;
  const boxes = Math.ceil(entry.jumpCount / BOXES_ACROSS_HALF) * BOX_HEIGHT;
  const stacked = textHeight(entry, COLUMN) + LEAST_DIAGRAM_HEIGHT + boxes;
  const sideBySide = textHeight(entry, 1) + Math.max(LEAST_DIAGRAM_HEIGHT, boxes);
  const isSmall = entry.jumpCount <= MOST_JUMPS_IN_QUARTER && stacked <= rowHeight;
  if (perPage === 4 && isSmall) return 'quarter';
  return perPage > 1 && sideBySide <= rowHeight ? 'half' : 'whole';
}

/** The indexes of the challenges on each page. A page has two rows, and a row two quarters. */
export function challengePages(shares: Share[]): number[][] {
  const quarters = shares.map((share) => ({ quarter: 1, half: 2, whole: 4 })[share]);
  let isRowOpen = false;
  const sizes = quarters.map((size, i) => {
    isRowOpen = size === 1 && !isRowOpen;
    // A quarter that finds no partner takes up its row all the same.
    return isRowOpen && quarters[i + 1] !== 1 ? 2 : size;
  });
  return fillPages(sizes, 4);
}

export function keyPages(entries: Entry[], room: number): number[][] {
  const heights = entries.map((entry) => {
    const steps = Math.ceil(entry.jumpCount / STEPS_ACROSS) * STEP_HEIGHT;
    return GAP + Math.max(KEY_DIAGRAM_HEIGHT, textHeight(entry, KEY_COLUMN) + steps);
  });
  return fillPages(heights, room - KEY_FOOTNOTE_HEIGHT);
}

function fillPages(sizes: number[], room: number): number[][] {
  const pages: number[][] = [];
  let left = 0;
  for (const [index, size] of sizes.entries()) {
    if (size > left) {
      pages.push([]);
      left = room;
    }
    pages.at(-1)!.push(index);
    left -= size;
  }
  return pages;
}

function textHeight({ title, paragraphs }: Entry, width: number): number {
  const heights = paragraphs.map((text) => heightOf(text, SMALL_TYPE, width));
  return heights.reduce((sum, height) => sum + height, heightOf(title, CAPTION_TYPE, width));
}

function heightOf(text: string, { line, across }: Type, width = 1): number {
  // Chinese, Japanese and Korean characters are twice as wide.
  const length = text.replace(/[\u2e80-\ud7ff]/g, '..').length;
  return line * Math.ceil(length / (across * width));
}
