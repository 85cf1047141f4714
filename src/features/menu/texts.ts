import type { Message } from '../../core/texts/format.js';

export const menuTexts = {
  // Solutions
  answerLabel: 'Jumps from the start, such as {example}',

  // Buttons
  newGame: 'New game',
  showSolution: 'Show solution',
  liveHints: 'Judge every jump',
  checkSolution: 'Check a solution',
  copyJumps: 'Copy my jumps',

  // Panels
  jumpList: 'Jumps',
  noChoices: 'No jumps to choose from.',
  solution: 'Solution',
  checkTab: 'Check',
  setup: 'Set-up',
  records: 'Records',
  recordsNote: 'Casual personal records, kept in this browser only.',
  noRecords: 'Finish a run to set one.',
  clearRecords: 'Clear records',
  pointerHelp: 'Tap a peg, then the plus. The peg that you jump over goes.',
  jumpPicture: 'A peg jumps over its neighbour, which is removed.',
  movesHelp: 'Three stars for par, the fewest moves. With help, one star.',
  markGoal: 'Leave just one peg, on the ring.',
  learnMethod: 'Learn the method',

  // Set-up
  startGame: 'Start game',
  editPosition: 'Edit position',
  copied: 'Your jumps are copied.',
  copyByHand: 'Your jumps are at the top of the box, ready to copy.',
  confirmClearRecords: 'Clear all records and saved games?',
  tools: 'More tools',
  keyboard: 'With a keyboard',
  linesSquare: 'Jump in a straight line, never diagonally.',
  linesAny: 'Jump in any of these directions.',
  leaveOne: 'Leave just one peg to win.',
} satisfies Record<string, Message>;
