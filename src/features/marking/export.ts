// The marks as text to paste into a spreadsheet.
import type { Mark } from './mark-answer.js';
import type { MarkedTable } from './mark.js';

/** By the index of the challenge. Undefined where none has been proven. */
export type Pars = readonly (number | undefined)[];

/** `March 3`, `Jan-5`, `Mai 2027` */
const LIKE_A_DATE =
  /^(jan|ene|f[eé][bv]|m[aä]r|a[pbv]r|ma[iy]|ju[nli]|aug|ago|ao[uû]|se[pt]|o[ckuû]t|nov|d[eéi][cz])\p{L}*[\s./-]*\d/iu;
const LIKE_A_TRUTH_VALUE = /^(true|false|wahr|falsch|vrai|faux|verdade(i)?ro|falso)$/i;

/** Each result starts with a word, so that no spreadsheet takes it for a date. */
export function describeMark(mark: Mark): string {
  if (mark.kind === 'solved') return `Solved in ${countOf(mark.moves, 'move')}`;
  if (mark.kind === 'wrong') return `Wrong at jump ${mark.step}`;
  if (mark.kind === 'unread') return 'Not understood';
  if (mark.kind === 'blank') return 'No answer';
  return mark.pegsLeft > 1 ? `Stopped with ${mark.pegsLeft} pegs` : 'Ended in the wrong hole';
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function countSolved(marks: Mark[]): number {
  return marks.filter(({ kind }) => kind === 'solved').length;
}

export function marksAsText({ challenges, pupils }: MarkedTable, pars: Pars): string {
  const headers = challenges.map((i) => `Challenge ${i + 1}${pars[i] ? ` (par ${pars[i]})` : ''}`);
  const rows = pupils.map(({ name, marks }) => [
    asText(name),
    countSolved(marks),
    ...marks.map(describeMark),
  ]);
  return [['Name', 'Solved', ...headers], ...rows].map((cells) => cells.join('\t')).join('\n');
}

/** An apostrophe stops a formula, a number or a date. A name has no tabs or line ends by now. */
function asText(name: string): string {
  const isSafe = /^\p{L}/u.test(name) && !LIKE_A_DATE.test(name) && !LIKE_A_TRUTH_VALUE.test(name);
  const text = isSafe ? name : `'${name}`;
  // Some spreadsheets also part pasted text at commas and semicolons.
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
