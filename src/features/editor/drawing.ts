import { bit, formatCode, hasPeg, isLattice, makeBoard, namedBoard, parseCode } from '../../../demo/scripts/rules.js';

/**
 * A puzzle as a rectangle of places, each a `peg`, a `hole` or `none`. A drawing never changes:
 * its methods return another.
 */
export class Drawing {
  /** `ring` is a place, `{ row, column }` counted from 0, or undefined. */
  constructor(board, contents, ring) {
    this.board = board;
    this.contents = contents;
    this.ring = ring && this.at(ring) !== 'none' ? ring : undefined;
  }

  static fromCode(code) {
    const position = parseCode(code);
    const { name, holes, rows } = position.board;
    const columns = Math.max(...holes.map(({ column }) => column)) + 1;
    const contents = rows.map(() => Array(columns).fill('none'));
    holes.forEach(({ row, column }, hole) => {
      contents[row][column] = hasPeg(position, hole) ? 'peg' : 'hole';
    });
    return new Drawing(name, contents, position.goal === null ? undefined : holes[position.goal]);
  }

  /** Also for a drawing that is no puzzle yet, so that the engine can say what is wrong with it. */
  get code() {
    const board = this.#boardOf(this.holes);
    let pegs = 0n;
    board.holes.forEach((place, hole) => {
      if (this.at(place) === 'peg') pegs |= bit(hole);
    });
    const goal = this.ring ? board.holes.findIndex((hole) => samePlace(this.ring, hole)) : null;
    return formatCode({ board, pegs, goal });
  }

  get isOwnShape() {
    return isLattice(this.board);
  }

  get lattice() {
    return this.isOwnShape ? this.board : namedBoard(this.board).lattice;
  }

  get rows() {
    return this.contents.length;
  }

  get columns() {
    return this.contents[0].length;
  }

  /** In reading order, as are `holes` and `pegs`. */
  get places() {
    return this.contents.flatMap((line, row) => line.map((_, column) => ({ row, column })));
  }

  get holes() {
    return this.places.filter((place) => this.at(place) !== 'none');
  }

  get pegs() {
    return this.places.filter((place) => this.at(place) === 'peg');
  }

  at({ row, column }) {
    return this.contents[row]?.[column] ?? 'none';
  }

  /** How far from the left a place is drawn, in spacings. */
  across({ row, column }) {
    return this.lattice === 'triangular' ? column - row / 2 : column;
  }

  /** A place with no hole gets the name that a hole there would have. */
  holeName(place) {
    const { holes } = this.#boardOf(this.withContent(place, 'hole').holes);
    return holes.find((hole) => samePlace(hole, place)).name;
  }

  withBoard(board) {
    return new Drawing(board, this.contents, this.ring);
  }

  withRing(ring) {
    return new Drawing(this.board, this.contents, ring);
  }

  withContent(place, content) {
    return this.#redrawn((other) => (samePlace(other, place) ? content : this.at(other)));
  }

  withEveryHole(content) {
    return this.#redrawn((place) => (this.at(place) === 'none' ? 'none' : content));
  }

  withSize(rows, columns) {
    return this.#redrawn((place) => this.at(place), rows, columns);
  }

  /** The board with a hole at each of these places. It ends at the last row that has one. */
  #boardOf(places) {
    const lastRow = places.at(-1)?.row ?? 0;
    const columnsByRow = Array.from({ length: lastRow + 1 }, () => []);
    for (const { row, column } of places) columnsByRow[row].push(column);
    return makeBoard(this.board, this.lattice, columnsByRow);
  }

  #redrawn(contentAt, rows = this.rows, columns = this.columns) {
    const contents = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => contentAt({ row, column })),
    );
    return new Drawing(this.board, contents, this.ring);
  }
}

export function samePlace(a, b) {
  return a?.row === b.row && a.column === b.column;
}
