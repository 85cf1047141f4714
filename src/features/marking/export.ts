// The marks as text for a spreadsheet.
import { countOf } from '../../core/texts/english-count.js';
import { type Mark, type Marks, countSolved, countUnread, hardestOf } from './marks.js';

/** By the index of the challenge. Undefined where none has been proven. */
export type Pars = readonly (number | undefined)[];

/** `March 3`, `Jan-5`, `Mai 2027` */
const LIKE_A_DATE =
  /^(jan|ene|f[eé][bv]|m[aä]r|a[pbv]r|ma[iy]|ju[nli]|aug|ago|ao[uû]|se[pt]|o[ckuû]t|nov|d[eéi][cz])\p{L}*[\s./-]*\d/iu;
const LIKE_A_TRUTH_VALUE = /^(true|false|wahr|falsch|vrai|faux|verdade(i)?ro|falso)$/i;

/** Each result starts with a word, so that no spreadsheet takes it for a date. */
export function describeMark(mark: Mark): string {
  switch (mark.kind) {
    case 'blank':
      return 'No answer';
    case 'wrong':
      return `Wrong at jump ${mark.step}`;
    case 'unread':
      return 'Not understood';
    case 'solved':
      return `Solved in ${countOf(mark.moves, 'move')}${mark.aided ? ' with help' : ''}`;
    case 'unfinished': {
      const end =
        mark.pegsLeft > 1 ? `Stopped with ${mark.pegsLeft} pegs` : 'Ended in the wrong hole';
      return `${mark.loss ? `Lost at jump ${mark.loss.step}` : end}${mark.aided ? ' after help' : ''}`;
    }
  }
}

/** `3 of 4`, where an answer that was not understood is not one of the 4. */
export function describeTotal(marks: Mark[]): string {
  return `${countSolved(marks)} of ${marks.length - countUnread(marks)}`;
}

/** Empty if every answer was understood. */
export function describeUnread(marks: Mark[]): string {
  const count = countUnread(marks);
  return count ? `${countOf(count, 'answer')} still ${count > 1 ? 'need' : 'needs'} a look` : '';
}

/** Empty if no challenge was harder than another. */
export function describeHardest(marks: Marks): string {
  const hardest = hardestOf(marks);
  if (!hardest.length) return '';
  const numbers = new Intl.ListFormat('en-GB').format(
    hardest.map((i) => `${marks.challenges[i] + 1}`),
  );
  const totals = new Set(hardest.map((i) => describeTotal(marks.pupils.map((it) => it.marks[i]))));
  const which = hardest.length > 1 ? `Challenges ${numbers} were` : `Challenge ${numbers} was`;
  const [total, otherTotal] = totals;
  return `${which} the hardest${otherTotal ? '' : `: solved by ${total}`}.`;
}

/** With tabs to paste, or with commas to save. */
export function marksAsText({ challenges, pupils }: Marks, pars: Pars, separator = '\t'): string {
  const headers = challenges.map((i) => `Challenge ${i + 1}${pars[i] ? ` (par ${pars[i]})` : ''}`);
  const hasUnread = pupils.some(({ marks }) => countUnread(marks));
  const rows = pupils.map(({ name, marks }) => [
    asText(name),
    countSolved(marks),
    ...marks.map(describeMark),
    ...(hasUnread ? [countUnread(marks)] : []),
  ]);
  const head = ['Name', 'Solved', ...headers, ...(hasUnread ? ['Need a look'] : [])];
  return [head, ...rows].map((cells) => cells.join(separator)).join('\n');
}

/** An apostrophe stops a formula, a number or a date. A name has no tabs or line ends by now. */
function asText(name: string): string {
  const isSafe = /^\p{L}/u.test(name) && !LIKE_A_DATE.test(name) && !LIKE_A_TRUTH_VALUE.test(name);
  const text = isSafe ? name : `'${name}`;
  // Some spreadsheets also part pasted text at commas and semicolons.
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
