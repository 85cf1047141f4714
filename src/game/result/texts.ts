import type { Message } from '../../core/texts/format.js';

export const resultTexts = {
  wonInCentre: 'You won, right in the centre: the classic finish!',
  newRecord: 'A new personal best.',
  newRecordAided: 'A new personal best, with help.',
  result: 'Result',
  wonAtPar: 'Perfect! It cannot be done in fewer moves.',
  wonFullBoard: 'You cleared the whole board!',
  yourBest: 'Your best: {result}',
  resultCopied: 'Your result is copied, ready to paste.',
  shareByHand: 'Copy this text to share it',
  playAgain: 'Play again',
  tryForPar: 'Try for par',
  anotherPuzzle: 'Another puzzle',
  share: 'Share',
  review: 'Review',
  helpEndsWithWin: 'Your next game of it starts without help.',
} satisfies Record<string, Message>;
