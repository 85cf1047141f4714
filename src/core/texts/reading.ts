import type { Message } from './format.js';

/** What is said about a typed puzzle or a typed jump. */
export const readingProblems = {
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
} satisfies Record<string, Message>;
