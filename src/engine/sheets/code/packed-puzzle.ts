/** A puzzle as digits of a sheet's code. No list here may change, so none is shared with the rules. */
import type { Lattice } from '../../../core/rules/board.js';
import { CLASSICS, type ClassicName } from '../../../core/rules/classics.js';
import { formatCode, parseCode } from '../../../core/rules/code.js';
import { type BoardName, namedBoard } from '../../../core/rules/named-boards.js';
import type { Position } from '../../../core/rules/position.js';
import type { DigitReader, DigitWriter } from './digits.js';
import { putText, takeText } from './packed-text.js';

export const BOARDS: BoardName[] = [
  'english',
  'european',
  'triangle',
  'triangle21',
  'wiegleb',
  'diamond',
];
const FIGURES: ClassicName[] = ['cross', 'plus', 'fireplace', 'pyramid', 'arrow', 'rhombus'];
const LATTICES: Lattice[] = ['square', 'diagonal', 'triangular'];
const PUZZLE_FORMS = ['classic', 'onNamedBoard', 'spelledOut'] as const;

export function putPuzzle(digits: DigitWriter, code: string): void {
  const putForm = (form: (typeof PUZZLE_FORMS)[number]): void =>
    digits.put(PUZZLE_FORMS.indexOf(form), PUZZLE_FORMS.length);
  const figure = FIGURES.findIndex((name) => CLASSICS[name] === code);
  if (figure >= 0) {
    putForm('classic');
    return digits.put(figure, FIGURES.length);
  }
  const { board, pegs, goal } = parseCode(code);
  const named = BOARDS.indexOf(board.name as BoardName);
  if (named >= 0) {
    putForm('onNamedBoard');
    digits.put(named, BOARDS.length);
    digits.put(pegs, 1n << BigInt(board.holes.length));
  } else {
    putForm('spelledOut');
    digits.put(LATTICES.indexOf(board.lattice), LATTICES.length);
    putText(digits, code.split(':')[1]);
  }
  digits.put(goal === null ? 0 : goal + 1, board.holes.length + 1);
}

export function takePuzzle(digits: DigitReader): string {
  const form = PUZZLE_FORMS[digits.take(PUZZLE_FORMS.length)];
  if (form === 'classic') return CLASSICS[FIGURES[digits.take(FIGURES.length)]];
  const { board, pegs } =
    form === 'onNamedBoard'
      ? takePegs(digits, BOARDS[digits.take(BOARDS.length)])
      : parseCode(`${LATTICES[digits.take(LATTICES.length)]}:${takeText(digits)}`);
  const goal = digits.take(board.holes.length + 1) - 1;
  return formatCode({ board, pegs, goal: goal < 0 ? null : goal });
}

function takePegs(digits: DigitReader, name: BoardName): Omit<Position, 'goal'> {
  const board = namedBoard(name);
  return { board, pegs: digits.takeLarge(1n << BigInt(board.holes.length)) };
}
