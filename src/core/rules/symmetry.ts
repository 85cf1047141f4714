import type { Board, Place } from './board.js';
import { type Position, bit, pegHoles } from './position.js';

/** For each hole, the hole that it lands on when the board is turned or reflected. */
export type Symmetry = readonly number[];

const found = new WeakMap<Board, Symmetry[]>();

/** Every turn and reflection that maps the board onto itself, the identity first. */
export function symmetries(board: Board): Symmetry[] {
  if (!found.has(board)) found.set(board, findSymmetries(board));
  return found.get(board)!;
}

function findSymmetries({ holes, lattice }: Board): Symmetry[] {
  const triangular = lattice === 'triangular';
  const turn = ({ column, row }: Place): Place => ({
    column: (triangular ? column : 0) - row,
    row: column,
  });
  const reflect = ({ column, row }: Place): Place => ({ column: row, row: column });

  const images: (readonly Place[])[] = [];
  let turned: readonly Place[] = holes;
  for (let turns = triangular ? 6 : 4; turns > 0; turns--) {
    images.push(turned, turned.map(reflect));
    turned = turned.map(turn);
  }
  const original = relativePlaces(holes);
  return images
    .map((image) => relativePlaces(image).map((place) => original.indexOf(place)))
    .filter((symmetry) => !symmetry.includes(-1));
}

/** Places as text, measured from the corner of the box around them. */
function relativePlaces(places: readonly Place[]): string[] {
  const left = Math.min(...places.map(({ column }) => column));
  const top = Math.min(...places.map(({ row }) => row));
  return places.map(({ column, row }) => `${column - left},${row - top}`);
}

/** Equal for two positions exactly when one is the other turned or reflected, ring included. */
export function shapeKey(position: Position): string {
  const { board, goal } = position;
  const holes = pegHoles(position);
  return symmetries(board)
    .map((image) => {
      const pegs = holes.reduce((set, hole) => set | bit(image[hole]), 0n);
      return `${pegs}:${goal === null ? '' : image[goal]}`;
    })
    .sort()[0];
}

/** The hole that every symmetry of a named board leaves in place. Triangles have none. */
export function centreHole(board: Board): number | undefined {
  return [...board.holes.keys()].find((hole) =>
    symmetries(board).every((image) => image[hole] === hole),
  );
}
