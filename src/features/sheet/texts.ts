import type { Message } from '../../core/texts/format.js';

export const sheetTexts = {
  count: 'Challenges',
  makeSheet: 'Make the challenges',
  otherChallenges: 'Choose other challenges',
  sheetProgress: 'Making challenge {step} of {count}…',
  keyProgress: 'Working out solution {step} of {count}…',
  sheetOfOne: 'A fixed puzzle makes a sheet of one challenge.',
  formChanged: 'The sheet below is still the last one. Make the challenges to use your changes.',
  lastSheet: 'Back to the last sheet',
  replace: 'Replace',
  replaced: 'Challenge {number} is a new one, and the sheet has a new code.',
  present: 'Present',
  challengeOf: 'Challenge {number} of {count}',
  sheetReady: {
    one: 'Press the challenge to play it.',
    other: 'Press any of the {count} challenges to play it.',
  },
  playChallenge: 'Play challenge {number}',
  closeChallenge: 'Close',
  saveSvg: 'Save as SVG',
  showSolutions: 'Show solutions',
  hideSolutions: 'Hide solutions',
  notTheWeek:
    'Only the first challenge is that day’s puzzle: the others are not those of the next days.',
} satisfies Record<string, Message>;
