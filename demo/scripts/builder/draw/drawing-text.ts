// A drawing as text for the address. A puzzle's code will not do: it drops unused rows and
// columns, and cannot be read back while the drawing is no puzzle yet.
import { Drawing } from '../../../../src/features/editor/drawing.js';
import { BOARD_NAMES, MAX_HOLES, MAX_SPAN, isLattice, namedBoard } from '../../rules.js';

const LETTERS = { peg: 'x', hole: 'o', none: '_' };
const CONTENTS = { x: 'peg', o: 'hole', _: 'none' };
/** The board, its rows, and perhaps the ring's row and column: `square:xxo/__o:0.2`. */
const FORM = /^(\w+):([xo_]+(?:\/[xo_]+)*)(?::(\d+)\.(\d+))?$/;

export function writeDrawing({ board, contents, ring }) {
  const rows = contents.map((row) => row.map((content) => LETTERS[content]).join(''));
  return `${board}:${rows.join('/')}${ring ? `:${ring.row}.${ring.column}` : ''}`;
}

/** Undefined for anything that the editor could not have drawn. */
export function readDrawing(text) {
  const [, board, rows, row, column] = FORM.exec(text) ?? [];
  if (!board) return undefined;
  const contents = rows.split('/').map((line) => [...line].map((letter) => CONTENTS[letter]));
  const drawing = new Drawing(board, contents, row && { row: Number(row), column: Number(column) });
  const isRectangle = contents.every((line) => line.length === drawing.columns);
  const fits = Math.max(drawing.rows, drawing.columns) <= MAX_SPAN;
  return isRectangle && fits && suitsItsBoard(drawing) ? drawing : undefined;
}

function suitsItsBoard(drawing) {
  if (isLattice(drawing.board)) return drawing.holes.length <= MAX_HOLES;
  if (!BOARD_NAMES.includes(drawing.board)) return false;
  const { holes } = namedBoard(drawing.board);
  return (
    holes.length === drawing.holes.length && holes.every((hole) => drawing.at(hole) !== 'none')
  );
}
