// What a teacher should know of the hand-ins, as sentences.

import { type BrokenHandIn, type HandIn, findHandIns } from '../../../engine/sheets/hand-in.js';
import { TableError } from '../limits.js';
import { plainName } from '../marks.js';
import { hasSeveralJumps, kindOf, sampleOf } from '../table/cells.js';
import { type Row, readRows } from '../table/rows.js';

const NOT_A_WORD = /[^\p{L}\p{M}]+/u;

const FAULTS: Record<BrokenHandIn['fault'], string> = {
  cutOff: 'is cut off',
  changed: 'has been changed, or a part of it is missing',
  newer: 'is from a later version than this page',
};

export function describeBroken({ name, fault }: BrokenHandIn): string {
  const whose = name ? `The hand-in of “${name}”` : 'A hand-in with no name';
  return `${whose} ${FAULTS[fault]}, and is not marked. Ask for it again.`;
}

/** A copy may be a quoted reply, or the last pupil's text from a shared tablet's clipboard. */
export function doubtsOfCopies(copies: HandIn[]): string[] {
  const names = [...new Set(copies.map(({ name }) => `“${name}”`))].join(', ');
  return names ? [`The same text came more than once from ${names}, and counts once.`] : [];
}

/** Of what stands between the hand-ins. */
export function doubtsOfTheRest(text: string): string[] {
  const rows = rowsOfForm(text);
  if (rows.length) return rows.flatMap(doubtsOfRow);
  const typed = text.split('\n').find((line) => !/\w{4}-\w{4}/.test(line) && hasSeveralJumps(line));
  if (!typed) return [];
  return [
    `“${sampleOf(typed)}” looks like a typed answer, and is not marked. Paste typed answers on their own.`,
  ];
}

/** A row should hold a hand-in, under a name that the rest of the row bears out. */
function doubtsOfRow({ number, cells }: Row): string[] {
  const handIns = cells.flatMap(findHandIns);
  const rest = cells.filter((cell) => cell && kindOf(cell) !== 'time' && !findHandIns(cell).length);
  const whose = `“${rest.map((cell) => sampleOf(cell)).join(' ')}”`;
  if (!handIns.length) return [`Row ${number} has no hand-in${rest.length ? `: ${whose}` : ''}.`];
  const words = rest.join(' ').split(NOT_A_WORD).map(plainName);
  const isInRow = (name: string): boolean =>
    name.split(NOT_A_WORD).every((word) => !word || words.includes(plainName(word)));
  return handIns
    .filter(({ name }) => rest.length && !isInRow(name))
    .map(({ name }) => `Row ${number}, ${whose}, holds the hand-in of “${name}”.`);
}

/** The rows of a form's export, without its header. Any other text has none. */
function rowsOfForm(text: string): Row[] {
  let rows: Row[];
  try {
    rows = readRows(text);
  } catch (error) {
    if (error instanceof TableError) return [];
    throw error;
  }
  const isWhole = (cell: string): boolean => findHandIns(cell).some((one) => 'attempts' in one);
  const width = rows.find(({ cells }) => cells.some(isWhole))?.cells.length ?? 0;
  const [first, ...others] = rows.filter(({ cells }) => cells.length === width);
  if (width < 2) return [];
  return first.cells.some(isWhole) ? [first, ...others] : others;
}
