// What may have been misunderstood in a table, as sentences for the teacher.
import { isPlainlyAnswer, numbersIn, sampleOf } from './cells.js';
import { type Layout, hasChallengesDown } from './layout.js';
import type { Column, Pupil } from './mark.js';
import type { Fit } from './matching.js';
import type { Row } from './rows.js';

/** Whether the table is turned round, or its answers are split over several cells. */
export function doubtOfShape(
  rows: Row[],
  { header, answers }: Layout,
  fit: Fit,
): string[] | undefined {
  const isTurned =
    hasChallengesDown(rows) || (answers.length > 0 && answers.every((at) => fit.runsDown(at)));
  if (isTurned) {
    return [
      'The table seems to be turned round: each pupil needs a row, and each challenge a column. In your spreadsheet, copy it and use Paste Special, Transpose.',
    ];
  }
  const spills = ({ cells }: Row): boolean =>
    cells.slice(header.length).filter(isPlainlyAnswer).length > 1;
  const long = header.length > 0 && fit.pupils.find(spills);
  if (!long) return undefined;
  return [
    `Row ${long.number} has more cells than the header, so its answers seem to be split at their commas. Put each answer in quotation marks, or paste the cells from a spreadsheet.`,
  ];
}

export function doubtsOfMarks(pupils: Pupil[], challenges: number[]): string[] {
  if (!challenges.length) return ['No column of answers was found. Say what each column holds.'];
  if (!pupils.length) return ['No pupils were found under the header.'];
  const tried = pupils.flatMap(({ marks }) => marks).filter(({ kind }) => kind !== 'blank');
  const failAtOnce = tried.filter((mark) => mark.kind === 'wrong' && mark.step <= 2);
  if (failAtOnce.length <= tried.length / 2) return [];
  return ['Most answers go wrong at once. Check that this sheet’s code is the one on the paper.'];
}

export function doubtsOfHeader({ header, isHeaderDoubtful }: Layout): string[] {
  if (!isHeaderDoubtful) return [];
  return [`The row “${sampleOf(header.join(' '))}” was taken as the header, and is not marked.`];
}

export function doubtsOfUnmarked(columns: Column[]): string[] {
  const letters = columns
    .filter(({ role, hasAnswers }) => hasAnswers && typeof role !== 'number')
    .map(({ letter }) => letter);
  if (letters.length > 1) {
    return [`Columns ${letters.join(', ')} seem to hold answers, but are not marked.`];
  }
  return letters.map((letter) => `Column ${letter} seems to hold answers, but is not marked.`);
}

export function doubtsOfColumn({ index, letter, header, role }: Column, fit: Fit): string[] {
  if (typeof role !== 'number') return [];
  const solved = fit.challengeOf(index, role) ?? role;
  const numbers = numbersIn(header);
  if (solved === role) {
    if (!numbers.length || numbers.includes(role + 1)) return [];
    return [`Column ${letter} is headed “${header}”, but is marked as challenge ${role + 1}.`];
  }
  return [
    `Column ${letter} is marked as challenge ${role + 1}, but has a solution of challenge ${solved + 1}.`,
  ];
}
