import { firstProblems } from './first-problems.js';
import type { Message } from './format.js';
import { readingProblems } from './reading.js';

/** Everything that is said about bad input. A key is also the error's public `code`. */
export const problems = {
  ...firstProblems,
  ...readingProblems,
  wrongType: '{name} must be of type {type}.',
  badNumber: '{name} must be a whole number from {min} to {max}, not “{value}”.',
  unknownValue: '{name} cannot be “{value}”. Use one of: {choices}.',
  tooLong: '{name} can have at most {max} characters.',
  badDate: '“{value}” is not a date. Write it like 2027-03-14.',
  badTimeZone: '“{value}” is not a time zone. Use a name like Europe/Paris.',
  badSheetCode:
    '“{value}” is not the code of a sheet. Look for a slip: a code has groups of four letters and digits.',
  beforeSince:
    'date is {date}, but the series begins on {since}. Choose a later date, or an earlier since.',
  noSuchDay: 'There is no puzzle for {date}. The series runs from {since} to today, {today}.',
  badAddress: '“{value}” is not a web address. Use one that starts with https://, or none.',
  impossibleVacancy:
    'This board has no solution when {vacancy} starts empty. Starts that work: {choices}.',
  impossibleGoal:
    'When {vacancy} starts empty, the last peg cannot end on {goal}. Finishes that work from that start: {choices}.',
  goalOutOfReach: 'Challenges that end on {goal} can have at most {max} pegs.',
  cannotGrade: 'Difficulty is measured for challenges of up to {max} pegs. Choose a smaller start.',
  weekdayNeedsDate:
    'The difficulty “weekday” needs daily, or a seed that ends in a date such as 2027-03-14.',
  tooLargeToCount: 'This position is too large to count exactly.',
  tooFewExist: {
    one: 'There is only {count} challenge of this kind.',
    other: 'There are only {count} different challenges of this kind.',
  },
  tooFewFound: {
    one: 'Only {count} challenge of this kind was found.',
    other: 'Only {count} different challenges of this kind were found.',
  },
  noSymmetricExists: 'No symmetric start of {pegs} pegs can be won with this board and goal.',
  noSymmetricFound:
    'No symmetric start of {pegs} pegs was found for this board and goal. Try another size.',
  vacancyOffAxis:
    'A full board with {vacancy} empty is not symmetric. Choose a hole on an axis, or leave vacancy out.',
  badEntry: 'Entry {entry} of puzzles: {reason}',
  tooManyPuzzles: 'puzzles can have at most {max} entries.',
  unknownLevel: 'There is no level “{value}”. Use a level’s id, or its number from 1 to {max}.',
  undecided: 'The search ran out of time before it found a solution.',
  notProgress: 'This is not peg solitaire progress.',
  notProgressLink:
    'This is not a link from “Move my progress”. Copy it again on your other device.',
  notProgressFile: 'This is another kind of file. Choose the one that “Move my progress” saved.',
  cutOffLink: 'This link is cut off or changed. Copy all of it again, or use the file.',
  cutOffFile: 'This file is cut off or changed. Save it again on your other device.',
  newerProgress:
    'This progress comes from a newer version of the game. Reload the page, and try again.',
  damagedProgress: 'This progress is damaged at “{key}”.',
  progressTooLarge: 'This is too large to be progress: the limit is 5 MB.',
  printBlocked: 'Printing is blocked here. Open the page in its own tab to print.',
  failed: 'Something went wrong: {reason}',
  specialTooEarly: 'The series begins later, on {since}.',
  specialTwice: 'An earlier entry has the same date.',
  specialWithoutPuzzle: 'Write a puzzle after the date.',
  tooManySpecials: 'specials can have at most {max} entries.',
  needsSemicolons: 'Part the puzzles with semicolons, as in “cross; plus”.',
} satisfies Record<string, Message>;

export type ProblemCode = keyof typeof problems;
