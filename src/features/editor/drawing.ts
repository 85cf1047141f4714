import { type Board, type Lattice, type Place, makeBoard } from '../../core/rules/board.js';
import { formatCode, isLattice } from '../../core/rules/code.js';
import { type Position, bit, hasPeg } from '../../core/rules/position.js';

export type Content = 'peg' | 'hole' | 'none';
type Contents = readonly (readonly Content[])[];

/**
 * A position as a rectangle of places, so that holes can come and go. It need not be a puzzle yet:
 * it may have no peg, or no hole. A drawing never changes: its methods return another.
 */
export class Drawing {
  readonly contents: Contents;
  readonly ring: Place | undefined;
  readonly position: Position;

  /** `board` gives the name and the lattice. The position keeps it if its holes are those drawn. */
  constructor(board: Board, contents: Contents, ring?: Place) {
    this.contents = contents;
    this.ring = ring && this.at(ring) !== 'none' ? ring : undefined;
    const holes = this.places.filter((place) => this.at(place) !== 'none');
    const goal = holes.findIndex((hole) => samePlace(this.ring, hole));
    this.position = {
      board: withHoles(board, holes),
      pegs: holes.reduce(
        (pegs, place, hole) => (this.at(place) === 'peg' ? pegs | bit(hole) : pegs),
        0n,
      ),
      goal: goal < 0 ? null : goal,
    };
  }

  static of(position: Position): Drawing {
    const { board, goal } = position;
    const columns = Math.max(...board.holes.map(({ column }) => column)) + 1;
    const contents = board.rows.map(() => Array<Content>(columns).fill('none'));
    board.holes.forEach(({ row, column }, hole) => {
      contents[row][column] = hasPeg(position, hole) ? 'peg' : 'hole';
    });
    return new Drawing(board, contents, goal === null ? undefined : board.holes[goal]);
  }

  get board(): Board {
    return this.position.board;
  }

  /** Also for a drawing that is no puzzle yet, so that the engine can say what is wrong with it. */
  get code(): string {
    return formatCode(this.position);
  }

  get isOwnShape(): boolean {
    return isLattice(this.board.name);
  }

  get rows(): number {
    return this.contents.length;
  }

  get columns(): number {
    return this.contents[0].length;
  }

  /** In reading order. */
  get places(): Place[] {
    return this.contents.flatMap((line, row) => line.map((_, column) => ({ row, column })));
  }

  at({ row, column }: Place): Content {
    return this.contents[row]?.[column] ?? 'none';
  }

  /** A place with no hole gets the name that a hole there would have. */
  holeName(place: Place): string {
    const { board } = this.at(place) === 'none' ? this.withContent(place, 'hole') : this;
    return board.holes.find((hole) => samePlace(hole, place))!.name;
  }

  /** The same places as a board of one's own shape. */
  withLattice(lattice: Lattice): Drawing {
    return new Drawing(emptyBoard(lattice), this.contents, this.ring);
  }

  withRing(ring: Place | undefined): Drawing {
    return new Drawing(this.board, this.contents, ring);
  }

  withContent(place: Place, content: Content): Drawing {
    return this.#redrawn((other) => (samePlace(other, place) ? content : this.at(other)));
  }

  withEveryHole(content: Content): Drawing {
    return this.#redrawn((place) => (this.at(place) === 'none' ? 'none' : content));
  }

  withSize(rows: number, columns: number): Drawing {
    return this.#redrawn((place) => this.at(place), rows, columns);
  }

  #redrawn(
    contentAt: (place: Place) => Content,
    rows = this.rows,
    columns = this.columns,
  ): Drawing {
    const contents = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => contentAt({ row, column })),
    );
    return new Drawing(this.board, contents, this.ring);
  }
}

export function samePlace(a: Place | undefined, b: Place): boolean {
  return a?.row === b.row && a.column === b.column;
}

/** A board of one's own shape, before any hole is drawn. */
export function emptyBoard(lattice: Lattice): Board {
  return makeBoard(lattice, lattice, [[]]);
}

/** The same object if these are its holes, because a board's picture and focus are keyed on it. */
function withHoles(board: Board, holes: Place[]): Board {
  const isSame =
    holes.length === board.holes.length &&
    holes.every((hole, i) => samePlace(board.holes[i], hole));
  if (isSame) return board;
  const columnsByRow = Array.from({ length: (holes.at(-1)?.row ?? 0) + 1 }, (): number[] => []);
  for (const { row, column } of holes) columnsByRow[row].push(column);
  return makeBoard(board.name, board.lattice, columnsByRow);
}
