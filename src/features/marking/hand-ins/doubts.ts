// What a teacher should know of the hand-ins, as sentences.

import { type BrokenHandIn, type HandIn, findHandIns } from '../../../engine/sheets/hand-in.js';
import { TableError } from '../limits.js';
import { hasSeveralJumps, sampleOf } from '../table/cells.js';
import { type Row, readRows } from '../table/rows.js';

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
  const names = [...new Set(copies.map(({ name }) => `“${name}”`))];
  return names.length
    ? [`The same text came more than once from ${names.join(', ')}, and counts once.`]
    : [];
}

/** Of what stands between the hand-ins. */
export function doubtsOfTheRest(text: string): string[] {
  const rows = rowsWithoutHandIn(text);
  if (rows.length)
    return rows.map(
      ({ number, cells }) =>
        `Row ${number} has no hand-in: “${cells.map((cell) => sampleOf(cell)).join(' ')}”.`,
    );
  const typed = text.split('\n').find((line) => !/\w{4}-\w{4}/.test(line) && hasSeveralJumps(line));
  if (!typed) return [];
  return [
    `“${sampleOf(typed)}” looks like a typed answer, and is not marked. Paste typed answers on their own.`,
  ];
}

/** In a form's export, each row under the header should have one. Any other text has no such rows. */
function rowsWithoutHandIn(text: string): Row[] {
  let rows: Row[];
  try {
    rows = readRows(text);
  } catch (error) {
    if (error instanceof TableError) return [];
    throw error;
  }
  const [header, ...below] = rows;
  const isExport =
    header?.cells.length > 1 && below.every(({ cells }) => cells.length === header.cells.length);
  if (!isExport) return [];
  const handInsOf = ({ cells }: Row): (HandIn | BrokenHandIn)[] => findHandIns(cells.join('\n'));
  const hasWholeOnes = below.some((row) => handInsOf(row).some((one) => 'attempts' in one));
  return hasWholeOnes ? below.filter((row) => !handInsOf(row).length) : [];
}
