import { type Board, type Lattice, makeBoard } from './board.js';

interface Definition {
  lattice: Lattice;
  /** Rows are centred on square boards and left-aligned on triangular ones. */
  rowLengths: number[];
  /** The traditional full start. */
  vacancy: string;
  finish: string;
}

export const NAMED_BOARDS = {
  english: { lattice: 'square', rowLengths: [3, 3, 7, 7, 7, 3, 3], vacancy: 'd4', finish: 'd4' },
  european: { lattice: 'square', rowLengths: [3, 5, 7, 7, 7, 5, 3], vacancy: 'c1', finish: 'e1' },
  triangle: { lattice: 'triangular', rowLengths: [1, 2, 3, 4, 5], vacancy: '1', finish: '1' },
  triangle21: { lattice: 'triangular', rowLengths: [1, 2, 3, 4, 5, 6], vacancy: '1', finish: '1' },
  wiegleb: {
    lattice: 'square',
    rowLengths: [3, 3, 3, 9, 9, 9, 3, 3, 3],
    vacancy: 'e5',
    finish: 'e5',
  },
  diamond: {
    lattice: 'square',
    rowLengths: [1, 3, 5, 7, 9, 7, 5, 3, 1],
    vacancy: 'd2',
    finish: 'f2',
  },
} satisfies Record<string, Definition>;

export type BoardName = keyof typeof NAMED_BOARDS;
export const BOARD_NAMES = Object.keys(NAMED_BOARDS) as BoardName[];

/** The board that a lower-case word names, if any. */
export function findBoardName(word: string): BoardName | undefined {
  return word === 'french' ? 'european' : BOARD_NAMES.find((name) => name === word);
}

const made: Partial<Record<BoardName, Board>> = {};

export function namedBoard(name: BoardName): Board {
  made[name] ??= makeBoard(name, NAMED_BOARDS[name].lattice, columnsByRow(name));
  return made[name];
}

function columnsByRow(name: BoardName): number[][] {
  const { lattice, rowLengths } = NAMED_BOARDS[name];
  const width = Math.max(...rowLengths);
  return rowLengths.map((length) => {
    const indent = lattice === 'square' ? (width - length) / 2 : 0;
    return Array.from({ length }, (_, i) => indent + i);
  });
}
