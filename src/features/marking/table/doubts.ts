// What may have been misunderstood in a table, as sentences for the teacher.
import type { Pupil } from '../marks.js';
import { numbersIn } from './cells.js';
import type { Layout } from './layout.js';
import type { Column } from './mark-table.js';
import type { Fit } from './matching.js';

const CHECK_CODE = 'Check that this sheet’s code is the one on the paper';

export function doubtsOfTable(
  pupils: Pupil[],
  columns: Column[],
  layout: Layout,
  fit: Fit,
): string[] {
  const unmarked = columns.filter(({ challenge }) => challenge === null);
  const markedCount = columns.length - unmarked.length;
  const tried = pupils.flatMap(({ marks }) => marks).filter(({ kind }) => kind !== 'blank');
  const failAtOnce = tried.filter((mark) => mark.kind === 'wrong' && mark.step <= 2);
  const letters = unmarked.filter(({ hasAnswers }) => hasAnswers).map(({ letter }) => letter);
  // Where a challenge has no column, one that is headed like the answers may be meant.
  const meant = markedCount < fit.puzzles.length ? layout.headedAlike : [];
  const empty = unmarked.filter(({ index, hasAnswers }) => !hasAnswers && meant.includes(index));
  return [
    !markedCount &&
      `No column of answers to this sheet was found. ${CHECK_CODE}, or say what each column holds.`,
    markedCount && !pupils.length && 'No pupils were found under the header.',
    2 * failAtOnce.length > tried.length && `Most answers go wrong at once. ${CHECK_CODE}.`,
    letters.length &&
      `These columns seem to hold answers, but are not marked: ${letters.join(', ')}.`,
    ...empty.map(
      ({ letter, header }) =>
        `Column ${letter}, “${header}”, has no jumps and is not marked. If it is a challenge, choose that below.`,
    ),
    ...columns.map((column) => doubtOfColumn(column, fit)),
  ].filter((doubt) => typeof doubt === 'string');
}

function doubtOfColumn(
  { index, letter, header, samples, challenge }: Column,
  fit: Fit,
): string | undefined {
  if (challenge === null) return undefined;
  const solved = fit.challengeOf(index, challenge);
  const numbers = numbersIn(header);
  const marked = `is marked as challenge ${challenge + 1}`;
  if (solved === undefined && samples.length && !numbers.length)
    return `Column ${letter} ${marked}, but no answer in it solves that. Is that right?`;
  if (solved !== undefined && solved !== challenge)
    return `Column ${letter} ${marked}, but has a solution of challenge ${solved + 1}.`;
  const isMisheaded = numbers.length > 0 && !numbers.includes(challenge + 1);
  return isMisheaded ? `Column ${letter} is headed “${header}”, but ${marked}.` : undefined;
}
