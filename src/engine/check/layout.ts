/** The checker's own picture of a puzzle. It shares no code with the rules, so one checks the other. */

/** A board with no pegs: all that the reader of an answer may know. */
export interface Layout {
  board: string;
  lattice: string;
  /** In reading order. */
  holes: LaidHole[];
}

export interface LaidHole {
  name: string;
  x: number;
  y: number;
}

export interface LaidPuzzle {
  layout: Layout;
  pegs: LaidHole[];
  goal: string | undefined;
}

/** Lays out a canonical puzzle code. */
export function layOut(code: string): LaidPuzzle {
  const [board, picture, goal] = code.split(':');
  const lattice = latticeOf(board);
  const centred = lattice === 'square' && board !== 'square';
  const rows = picture.split('/');
  const width = Math.max(...rows.map((row) => row.length));

  const holes: LaidHole[] = [];
  const pegs: LaidHole[] = [];
  rows.forEach((row, y) => {
    [...row].forEach((symbol, offset) => {
      if (symbol === '_') return;
      const x = offset + (centred ? (width - row.length) / 2 : 0);
      const name = lattice === 'triangular' ? `${holes.length + 1}` : `${letterAt(x)}${y + 1}`;
      const hole = { name, x, y };
      holes.push(hole);
      if (symbol === 'x') pegs.push(hole);
    });
  });
  return { layout: { board, lattice, holes }, pegs, goal };
}

function latticeOf(board: string): string {
  if (board.startsWith('triang')) return 'triangular';
  return board === 'diagonal' ? 'diagonal' : 'square';
}

export function letterAt(index: number): string {
  return String.fromCharCode('a'.charCodeAt(0) + index);
}

/** The hole that a jump passes over, if the board's shape allows the jump. */
export function holeBetween(layout: Layout, from?: LaidHole, to?: LaidHole): LaidHole | undefined {
  return from && to && isTwoAlongALine(layout.lattice, to.x - from.x, to.y - from.y)
    ? holeAt(layout, (from.x + to.x) / 2, (from.y + to.y) / 2)
    : undefined;
}

/** Where a jump lands that goes `across` and `down` by one hole at a time, if there is such a jump. */
export function landingOf(
  layout: Layout,
  from: LaidHole,
  across: number,
  down: number,
): LaidHole | undefined {
  const to = holeAt(layout, from.x + 2 * across, from.y + 2 * down);
  return holeBetween(layout, from, to) && to;
}

function holeAt({ holes }: Layout, x: number, y: number): LaidHole | undefined {
  return holes.find((hole) => hole.x === x && hole.y === y);
}

function isTwoAlongALine(lattice: string, dx: number, dy: number): boolean {
  if (Math.abs(dx) + Math.abs(dy) === 2) return dx * dy === 0;
  if (Math.abs(dx) !== 2 || Math.abs(dy) !== 2) return false;
  return lattice === 'diagonal' || (lattice === 'triangular' && dx === dy);
}
