import type { Message } from './format.js';

/** The problems that a first board can meet, and those that must be said when nothing can be fetched. */
export const firstProblems = {
  noPegToMove: 'There is no peg on {from}.',
  notAJump: '{from} to {to} is not a jump: go along a line, over one peg.',
  landingTaken: 'There is already a peg on {to}.',
  nothingToJump: 'There is no peg to jump between {from} and {to}.',
  unsolvable: 'This puzzle has no solution.',
  startsSolved: 'This puzzle is already solved.',
  browserTooOld: 'This browser is too old to show the peg solitaire game.',
  notLoaded: 'Part of the game could not be loaded. Try again, or else reload the page.',
} satisfies Record<string, Message>;
