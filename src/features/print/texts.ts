import type { Message } from '../../core/texts/format.js';

export const printTexts = {
  answer: 'Answer',
  solutions: 'Solutions',
  solutionCount: { one: 'There is {count} solution.', other: 'There are {count} solutions.' },
  randomChance: 'Random play wins about 1 game in {count}.',
  randomPercent: 'Random play wins about {count} games in 100.',
  firstJumps: 'First jumps that can win: {count} of {total}.',
  codeLabel: 'Sheet code:',
  nameLabel: 'Name:',
  writeJumps: 'Write one jump in each box.',
  exampleJump: 'Example: {from} over {over} to {to}',
  rulesMixed:
    'Jump a peg over a neighbour into the empty hole beyond, and remove the jumped peg, until one peg is left.',
  jumpAlong: 'Jump {lines}.',
  parAsAbove: { one: 'Par is {count} move, as above.', other: 'Par is {count} moves, as above.' },
  parOtherwise: {
    one: 'Par is {count} move, by another solution:',
    other: 'Par is {count} moves, by another solution:',
  },
  parNote: 'Jumps in a row by one peg are one move. Par is the fewest moves that win.',
  lastPegOn: {
    one: 'The last peg ends on {holes}.',
    other: 'The last peg can end on any of {holes}.',
  },
  sameJumps: 'All are the same jumps in another order.',
  preparingPrint: 'Making the sheet…',
} satisfies Record<string, Message>;
