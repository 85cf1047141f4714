// What may have been misunderstood in a table, as sentences for the teacher.
import type { Pupil } from '../marks.js';
import { numbersIn } from './cells.js';
import type { Layout } from './layout.js';
import type { Column } from './mark-table.js';
import type { Fit } from './matching.js';

export function doubtsOfMarks(pupils: Pupil[], challenges: number[]): string[] {
  if (!challenges.length)
    return [
      'No column of answers to this sheet was found. Check that its code is the one on the paper, or say what each column holds.',
    ];
  if (!pupils.length) return ['No pupils were found under the header.'];
  const tried = pupils.flatMap(({ marks }) => marks).filter(({ kind }) => kind !== 'blank');
  const failAtOnce = tried.filter((mark) => mark.kind === 'wrong' && mark.step <= 2);
  if (failAtOnce.length <= tried.length / 2) return [];
  return ['Most answers go wrong at once. Check that this sheet’s code is the one on the paper.'];
}

export function doubtsOfUnmarked(columns: Column[]): string[] {
  const letters = columns
    .filter(({ challenge, hasAnswers }) => hasAnswers && challenge === null)
    .map(({ letter }) => letter);
  if (!letters.length) return [];
  return [`These columns seem to hold answers, but are not marked: ${letters.join(', ')}.`];
}

export function doubtsOfColumn(
  { index, letter, header, samples, challenge }: Column,
  fit: Fit,
): string[] {
  if (challenge === null) return [];
  const found = fit.challengeOf(index, challenge);
  const solved = found ?? challenge;
  const numbers = numbersIn(header);
  if (found === undefined && samples.length && !numbers.length) {
    return [
      `Column ${letter} is marked as challenge ${challenge + 1}, but no answer in it solves that. Is that right?`,
    ];
  }
  if (solved === challenge) {
    if (!numbers.length || numbers.includes(challenge + 1)) return [];
    return [`Column ${letter} is headed “${header}”, but is marked as challenge ${challenge + 1}.`];
  }
  return [
    `Column ${letter} is marked as challenge ${challenge + 1}, but has a solution of challenge ${solved + 1}.`,
  ];
}

/** Where a challenge has no column, one that is headed like the answers may be meant. */
export function doubtsOfUnused(columns: Column[], { headedAlike }: Layout): string[] {
  return columns
    .filter(
      ({ index, challenge, hasAnswers }) =>
        challenge === null && !hasAnswers && headedAlike.includes(index),
    )
    .map(
      ({ letter, header }) =>
        `Column ${letter}, “${header}”, has no jumps and is not marked. If it is a challenge, choose that below.`,
    );
}
