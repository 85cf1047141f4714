import type { Message } from '../../core/texts/format.js';

export const menuTexts = {
  // Solutions
  answerLabel: 'Type or paste jumps, such as {example}',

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
  howToPlay: 'How to play',
  pointerHelp: 'Press a peg and then a plus, or drag the peg there.',
  jumpPicture: 'A peg jumps over its neighbour, which is removed.',
  movesHelp:
    'Jumps in a row by one peg are one move. Par is the fewest moves that win. You get one star for a win, two without help, and three at par.',
  markFree: 'A peg that can jump',
  markHeld: 'The peg that you hold',
  markTarget: 'Where it can land',
  markGoal: 'Where the last peg must end',
  markHint: 'A hint, proven to win',
  markUnproven: 'A hint that is not proven',
  markWinning: 'A jump that wins',
  markLosing: 'A jump that loses',
  markWrong: 'A typed jump that is not legal',
  method:
    'Stuck on the full board? Do not learn 31 jumps. See it as blocks of three or six pegs, and clear one at a time with a helper peg that jumps out and comes back.',
  learnMethod: 'Learn the method',
  tips: 'Keep pegs together: one with no neighbours is easily stranded. Clear corners and edges early, and jump towards the middle.',

  // Set-up
  startGame: 'Start game',
  editPosition: 'Edit position',
  countsAsHelp: 'Counts as help',
  solutionIsHelp: 'Seeing a solution, or jumps that are not your own, counts as help.',
  copied: 'Your jumps are copied.',
  copyByHand: 'Your jumps are at the top of the box, ready to copy.',
  confirmClearRecords: 'Clear all records and saved games?',
} satisfies Record<string, Message>;
