// A drawing as text for the address. A puzzle's code will not do: it drops unused rows and
// columns, and cannot be read back while the drawing is no puzzle yet.
import { MAX_HOLES, MAX_SPAN } from '../../../../src/core/rules/board.js';
import { isLattice } from '../../../../src/core/rules/code.js';
import { BOARD_NAMES, namedBoard } from '../../../../src/core/rules/named-boards.js';
import { type Content, Drawing, emptyBoard } from '../../../../src/features/editor/drawing.js';

const LETTERS = { peg: 'x', hole: 'o', none: '_' };
const CONTENTS: Record<string, Content> = { x: 'peg', o: 'hole', _: 'none' };
/** The board, its rows, and perhaps the ring's row and column: `square:xxo/__o:0.2`. */
const FORM = /^(\w+):([xo_]+(?:\/[xo_]+)*)(?::(\d+)\.(\d+))?$/;

export function writeDrawing({ board, contents, ring }: Drawing): string {
  const rows = contents.map((row) => row.map((content) => LETTERS[content]).join(''));
  return `${board.name}:${rows.join('/')}${ring ? `:${ring.row}.${ring.column}` : ''}`;
}

/** Undefined for anything that the editor could not have drawn. */
export function readDrawing(text: string): Drawing | undefined {
  const [, name, rows = '', row, column] = FORM.exec(text) ?? [];
  const named = BOARD_NAMES.find((known) => known === name);
  const board = isLattice(name) ? emptyBoard(name) : named && namedBoard(named);
  const contents = rows.split('/').map((line) => [...line].map((letter) => CONTENTS[letter]));
  const width = contents[0].length;
  const isRectangle = contents.every((line) => line.length === width);
  if (!board || !isRectangle || Math.max(contents.length, width) > MAX_SPAN) return undefined;

  const ring = row ? { row: Number(row), column: Number(column) } : undefined;
  const drawing = new Drawing(board, contents, ring);
  const suitsBoard = named ? drawing.board === board : drawing.board.holes.length <= MAX_HOLES;
  return suitsBoard ? drawing : undefined;
}
