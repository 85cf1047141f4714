import type { Message } from '../../core/texts/format.js';

export const resultTexts = {
  wonInCentre: 'You won, right in the centre!',
  newRecord: 'A new personal best.',
  newRecordAided: 'A new personal best, with help.',
  result: 'Result',
  wonAtPar: 'Perfect!',
  wonFullBoard: 'You cleared the whole board!',
  yourBest: 'Your best: {result}',
  resultCopied: 'Your result is copied, ready to paste.',
  shareByHand: 'Copy this text to share it',
  playAgain: 'Play again',
  tryForPar: 'Try for par',
  anotherPuzzle: 'Another puzzle',
  share: 'Share',
  review: 'Review',
  withChain: '{moves}, with a chain of {count}',
  shareCopied: 'Copied ✓',
  oneMore: 'One more',
  nextLevel: 'Next',
} satisfies Record<string, Message>;
