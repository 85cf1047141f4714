import { firstProblems } from './first-problems.js';
import type { Message } from './format.js';

/** Everything that is said about bad input. A key is also the error's public `code`. */
export const problems = {
  ...firstProblems,
  badCode: 'A puzzle code is board:rows or board:rows:goal.',
  badSymbol: 'Row {row}: “{symbol}” is neither a peg nor a hole.',
  unknownBoard: 'There is no board “{value}”. Use one of: {choices}.',
  unknownHole: 'There is no hole “{hole}”. The holes run from {first} to {last}.',
  rowCount: 'The {board} board has {expected} rows, not {found}.',
  rowLength: 'Row {row} has the wrong number of holes: {found} instead of {expected}.',
  boardTooLarge: 'A board can have at most {holes} holes within {span} rows and {span} columns.',
  noPegs: 'The puzzle has no pegs: “{symbol}” is an empty hole here. Use x for a peg.',
  noEmptyHole:
    'The puzzle has no empty hole. Use 0 for an empty hole, and -1 for a place with no hole.',
  unknownPuzzle: '“{value}” is not a puzzle code, a diagram or one of: {choices}.',
  boardAsPuzzle: '“{value}” is a board, not a puzzle. Use one of: {choices} (the diamond).',
  puzzleTooLong: 'The text is too long for a puzzle.',
  ambiguousSymbols: 'Either “o” or “.” could be the peg. Use x for a peg and o for a hole.',
  ambiguousWall:
    '“{symbol}” fills the corners, so it may be a wall and not a peg. Use x for a peg, o for a hole and _ for a wall.',
  extraSymbol: 'Row {row}: “{symbol}” is one symbol too many. Use x for a peg and o for a hole.',
  unknownShape: 'No board has rows of {lengths} holes. Use _ for a place with no hole.',

  wrongHoleJumped: '{from} to {to} does not go over {over}.',
  halfJump: '{from} is only half of a jump.',
  noLanding: '“{text}” does not lead over one hole into the next.',
  unreadableJump: '“{text}” cannot be read as a jump.',
  mayBeRemark: 'It may be a remark: keep words apart from the jumps.',
  unknownNotation: 'The notation of “{text}” is not known.',
  writeLike: 'Write a jump like {example}.',
  countedFromZero: 'The text has a hole 0, so its holes are counted from 0.',
  noJumps: 'The text has no jumps. Use a dash between two holes.',
  ambiguousAnswer: 'The text has more than one legal reading. Write “{first}” or “{second}”.',
  noLegalReading: 'The jump is not legal, however the holes are numbered.',
  badStep: 'Jump {step}: {reason}',
  answerTooLong: 'The text is too long: the limit is 100 KB.',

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
