import type { Lattice } from '../../core/rules/board.js';
import { type Position, pegHoles } from '../../core/rules/position.js';

/**
 * Three colours for the holes, such that any three in a line differ. A jump takes a peg from two
 * colours and gives one to the third, so all three counts change between odd and even together.
 */
export interface Colouring {
  /** For each hole, 0, 1 or 2. */
  readonly colours: readonly number[];
  /** The pegs on each colour. */
  readonly counts: readonly number[];
  /** The one whose count is odd where the others are even, or the reverse. A last peg stands on it. */
  readonly lastColour: number | undefined;
}

/** The colours run along diagonals. A board with diagonal jumps has no such colouring. */
const SLOPES: Record<Lattice, number[]> = { square: [1, 2], triangular: [1], diagonal: [] };
const COLOURS = [0, 1, 2];

export function colouringsOf(position: Position): Colouring[] {
  const { holes, lattice } = position.board;
  return SLOPES[lattice].map((slope) => {
    const colours = holes.map(({ column, row }) => (column + slope * row) % COLOURS.length);
    const pegs = pegHoles(position).map((hole) => colours[hole]);
    const counts = COLOURS.map((colour) => pegs.filter((one) => one === colour).length);
    const isAlone = (colour: number): boolean =>
      counts.filter((count) => count % 2 === counts[colour] % 2).length === 1;
    return { colours, counts, lastColour: COLOURS.find(isAlone) };
  });
}

/** The holes on which all these colourings allow a winning last peg. */
export function finishesAllowed({ board, goal }: Position, colourings: Colouring[]): number[] {
  const finishes = goal === null ? [...board.holes.keys()] : [goal];
  return finishes.filter((hole) =>
    colourings.every(({ colours, lastColour }) => colours[hole] === lastColour),
  );
}
