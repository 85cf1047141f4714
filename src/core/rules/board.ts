export const LATTICES = ['square', 'diagonal', 'triangular'] as const;
export type Lattice = (typeof LATTICES)[number];

export const MAX_HOLES = 64;
/** The most rows, and the most columns, that a board may span. */
export const MAX_SPAN = 12;
const COLUMN_LETTERS = 'abcdefghijkl';

/** Column and row count from 0, from the left and from the top. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

export interface Hole extends Place {
  readonly name: string;
}

/** Holes are given by their index in `Board.holes`. */
export interface Jump {
  readonly from: number;
  readonly over: number;
  readonly to: number;
}

export interface Board {
  /** What a puzzle code starts with: the name of a named board, or else the lattice. */
  readonly name: string;
  readonly lattice: Lattice;
  /** In reading order. */
  readonly holes: readonly Hole[];
  /** The holes of each row. A row of a custom board may have none. */
  readonly rows: readonly (readonly number[])[];
  /** Every jump that the shape allows, ordered by `from`, then `to`. Seeds rely on this order. */
  readonly jumps: readonly Jump[];
}

/** Whether the way to one of the eight surrounding places runs along a line of the lattice. */
function isDirection(lattice: Lattice, across: number, down: number): boolean {
  if (across === 0 && down === 0) return false;
  if (across === 0 || down === 0) return true;
  return lattice === 'diagonal' || (lattice === 'triangular' && across === down);
}

/** Makes a board from the columns that hold a hole in each row. */
export function makeBoard(name: string, lattice: Lattice, columnsByRow: number[][]): Board {
  const holes: Hole[] = [];
  const rows = columnsByRow.map((columns, row) =>
    columns.map((column) => {
      const holeName =
        lattice === 'triangular' ? `${holes.length + 1}` : `${COLUMN_LETTERS[column]}${row + 1}`;
      holes.push({ name: holeName, column, row });
      return holes.length - 1;
    }),
  );
  const holeAt = (column: number, row: number): number | undefined =>
    rows[row]?.[columnsByRow[row].indexOf(column)];

  const jumps: Jump[] = [];
  holes.forEach(({ column, row }, from) => {
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        const over = holeAt(column + across, row + down);
        const to = holeAt(column + 2 * across, row + 2 * down);
        if (isDirection(lattice, across, down) && over !== undefined && to !== undefined) {
          jumps.push({ from, over, to });
        }
      }
    }
  });
  return { name, lattice, holes, rows, jumps };
}

/** The hole with this name or reading-order number (from 1), if there is one. */
export function findHole(board: Board, text: string): number | undefined {
  const name = text.trim().toLowerCase();
  const index = board.holes.findIndex((hole, i) => hole.name === name || `${i + 1}` === name);
  return index < 0 ? undefined : index;
}

/** A jump as players and programs know it: by the names of its holes. */
export interface NamedJump {
  from: string;
  over: string;
  to: string;
}

export function nameJump({ holes }: Board, { from, over, to }: Jump): NamedJump {
  return { from: holes[from].name, over: holes[over].name, to: holes[to].name };
}

export function nameJumps(board: Board, jumps: readonly Jump[]): NamedJump[] {
  return jumps.map((jump) => nameJump(board, jump));
}

/** The printed form of a jump, such as `d2 → d4`. */
export function formatJump({ holes }: Board, { from, to }: Jump): string {
  return `${holes[from].name} → ${holes[to].name}`;
}
