import {
  type Board,
  LATTICES,
  type Lattice,
  MAX_HOLES,
  MAX_SPAN,
  findHole,
  makeBoard,
} from './board.js';
import { BOARD_NAMES, type BoardName, findBoardName, namedBoard } from './named-boards.js';
import { type Position, bit, hasPeg } from './position.js';
import { Problem, excerpt } from '../problem.js';

export function formatCode(position: Position): string {
  const { board, goal } = position;
  const isCustom = board.name === board.lattice;
  const rows = board.rows.map((holes) => {
    let text = '';
    for (const hole of holes) {
      if (isCustom) text = text.padEnd(board.holes[hole].column, '_');
      text += hasPeg(position, hole) ? 'x' : 'o';
    }
    return text || '_';
  });
  const code = `${board.name}:${rows.join('/')}`;
  return goal === null ? code : `${code}:${board.holes[goal].name}`;
}

/** Reads `board:rows` or `board:rows:goal`, in lower case and without spaces. */
export function parseCode(code: string): Position {
  const [boardWord, rowsText, goalName, ...rest] = code.split(':');
  if (!rowsText || rest.length) throw new Problem('badCode');
  const name = readBoardName(boardWord);
  const rows = rowsText.split('/');
  rows.forEach((row, i) => {
    const symbol = /[^xo_]/u.exec(row)?.[0];
    if (symbol) throw new Problem('badSymbol', { row: i + 1, symbol });
  });

  const board = isLattice(name) ? customBoard(name, rows) : fitNamedBoard(name, rows);
  const symbols = [...rows.join('').replaceAll('_', '')];
  const pegs = symbols.reduce((set, symbol, hole) => (symbol === 'x' ? set | bit(hole) : set), 0n);
  if (!pegs) throw new Problem('noPegs', { symbol: 'o' });
  return { board, pegs, goal: goalName ? readHole(board, goalName) : null };
}

/** Like `findHole`, for input that must name a hole. */
export function readHole(board: Board, text: string): number {
  const hole = findHole(board, text);
  if (hole !== undefined) return hole;
  const { holes } = board;
  throw new Problem('unknownHole', {
    hole: excerpt(text),
    first: holes[0].name,
    last: holes.at(-1)!.name,
  });
}

/** The named board or the lattice that a lower-case word must name. */
export function readBoardName(word: string): BoardName | Lattice {
  const name = findBoardName(word) ?? LATTICES.find((known) => known === word);
  if (name) return name;
  throw new Problem('unknownBoard', {
    value: excerpt(word),
    choices: [...BOARD_NAMES, ...LATTICES].join(', '),
  });
}

export function isLattice(name: string | undefined): name is Lattice {
  return LATTICES.includes(name as Lattice);
}

function fitNamedBoard(name: BoardName, rows: string[]): Board {
  const board = namedBoard(name);
  if (rows.length !== board.rows.length) {
    throw new Problem('rowCount', { board: name, expected: board.rows.length, found: rows.length });
  }
  board.rows.forEach(({ length: expected }, i) => {
    const found = rows[i].replaceAll('_', '').length;
    if (found !== expected) throw new Problem('rowLength', { row: i + 1, expected, found });
  });
  return board;
}

function customBoard(lattice: Lattice, rows: string[]): Board {
  const columnsByRow = rows.map((row) => [...row.matchAll(/[xo]/g)].map(({ index }) => index));
  while (columnsByRow.at(-1)?.length === 0) columnsByRow.pop();
  const columns = columnsByRow.flat();
  if (
    columns.length > MAX_HOLES ||
    columnsByRow.length > MAX_SPAN ||
    columns.some((column) => column >= MAX_SPAN)
  ) {
    throw new Problem('boardTooLarge', { holes: MAX_HOLES, span: MAX_SPAN });
  }
  return makeBoard(lattice, lattice, columnsByRow);
}
