import type { Message } from '../core/texts/format.js';
import { gradeTexts } from './grade-texts.js';

export const gameTexts = {
  ...gradeTexts,

  // The board and its holes
  boardLabel: 'Peg solitaire board',
  keysHelp:
    'Arrow keys move between holes. Enter selects a peg, then its landing hole. N goes to the next peg that can jump; Escape lets go.',
  holePeg: 'peg',
  holeEmpty: 'empty',
  holeJumps: { one: '{count} jump', other: '{count} jumps' },
  holeTarget: 'jump here',
  holeGoal: 'finish',
  holeHint: 'hint',
  holeUnproven: 'a guess',
  holeWinning: 'winning',
  holeLosing: 'losing',
  holeWrong: 'bad jump',

  // The status line
  thinking: 'Thinking…',
  loading: 'Making the puzzle…',
  intro: 'Jump one peg over another. Leave just one.',
  introRinged: 'Jump one peg over another. Leave just one, on the ring.',
  pegsLeft: { one: '{count} peg left', other: '{count} pegs left' },
  moveCount: { one: '{count} move', other: '{count} moves' },
  parIs: 'par {count}',
  standing: '{pegsLeft}.',
  jumped: '{from} over {over} to {to}, {pegsLeft}.',
  undone: 'Took back {from} to {to}, {pegsLeft}.',
  resumed: 'Back to your game, {pegsLeft}.',
  caughtUp: 'Your game went on in another tab or device, {pegsLeft}.',
  selected: '{from} can jump to {choices}.',
  cannotMove: 'The peg on {from} has no jump.',
  pickPegFirst: 'Choose a peg first, then the hole it lands in.',
  stuck: 'No jumps left.',
  offTheRing: 'The last peg is not on the ring.',
  startsStuck: 'No jump is possible: this puzzle has no solution.',
  pegSymbols: 'In a typed puzzle, x is a peg and o is an empty hole.',
  won: 'You won!',
  finished: 'Run finished, {pegsLeft}.',
  aimReached: 'Down to {count}: nobody could do better!',
  aimFoundReached: 'Down to {count}: the best we could find!',
  notSaved: 'This browser cannot save your games or records.',
  confirmClear: 'Clear this unfinished run?',
  confirmResume: 'You have a saved game here too. Open it in place of this one?',

  // Buttons
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  restart: 'Start again',
  howToPlay: 'How to play',
  menu: 'Menu',
  tryAgain: 'Try again',
  closePanel: 'Close',
  finish: 'Finish run',
  todaysPuzzle: 'Today’s puzzle',
  confirmYes: 'Clear it',
  confirmNo: 'Keep playing',
  openSave: 'Open saved game',
  whereWrong: 'Where did I go wrong?',

  board: 'Board',

  // Help
  whyLost: 'Why?',
  theseCanJump: 'The marked pegs can jump.',
  landOnPlus: 'Land on a plus.',
  chainOf: 'A chain of {count}!',
  tipChain: 'Same peg, same move.',
  tipPar: 'Par is the fewest moves that win.',
  endOnRing: 'Finish on the ring.',
} satisfies Record<string, Message>;
