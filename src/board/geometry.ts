import type { Board } from '../core/rules/board.js';

/** The distance between neighbouring holes, in the drawing's units. */
export const SPACING = 100;
/** The height of an equilateral triangle with that side. */
const TRIANGULAR_ROW_HEIGHT = 87;

export interface Point {
  x: number;
  y: number;
}

/** Where things go in the drawing of a board, on screen and on paper. */
export interface Geometry {
  /** The centre of each hole. */
  points: Point[];
  rowHeight: number;
  /** The box around the holes' centres. */
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** A path that, stroked wide, is a plate shaped to the holes. */
  plate: string;
  /** The same for the flat look, where the inner corners of a cross are round. */
  flatPlate: string;
  /** A path along the lines that pegs jump on. */
  lines: string;
}

const measured = new WeakMap<Board, Geometry>();

export function geometry(board: Board): Geometry {
  if (!measured.has(board)) measured.set(board, measure(board));
  return measured.get(board)!;
}

function measure({ holes, jumps, lattice }: Board): Geometry {
  const triangular = lattice === 'triangular';
  const rowHeight = triangular ? TRIANGULAR_ROW_HEIGHT : SPACING;
  const points = holes.map(({ column, row }) => ({
    x: (column - (triangular ? row / 2 : 0)) * SPACING,
    y: row * rowHeight,
  }));
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    points,
    rowHeight,
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
    plate: platePath(points, segment),
    flatPlate: platePath(points, (a, b) => innerCorner(a, b, points) ?? segment(a, b)),
    lines: jumps
      .filter(({ from, to }) => from < to)
      .map(({ from, to }) => segment(points[from], points[to]))
      .join(''),
  };
}

function segment(a: Point, b: Point): string {
  return `M${a.x} ${a.y}L${b.x} ${b.y}`;
}

/** Joins each hole to its neighbours, and to itself, so that a lone hole has a plate too. */
function platePath(points: Point[], join: (a: Point, b: Point) => string): string {
  const segments = points.flatMap((a, i) => {
    const isNear = (b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) < 1.5 * SPACING;
    const neighbours = points.slice(i).filter(isNear);
    return neighbours.map((b) => join(a, b));
  });
  return segments.join('');
}

/** A curve from `a` to `b`, if they lie on two straight edges that meet at an inner corner. */
function innerCorner(a: Point, b: Point, points: Point[]): string | undefined {
  const has = (x: number, y: number): boolean => points.some((one) => one.x === x && one.y === y);
  // Diagonal neighbours are two corners of a square, and one of its others must be missing.
  if (a.x === b.x || has(a.x, b.y) === has(b.x, a.y)) return undefined;
  const { x, y } = has(a.x, b.y) ? { x: a.x, y: b.y } : { x: b.x, y: a.y };
  const runsOn = (end: Point): boolean => has(2 * end.x - x, 2 * end.y - y);
  return runsOn(a) && runsOn(b) ? `M${a.x} ${a.y}Q${x} ${y} ${b.x} ${b.y}` : undefined;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Small and narrow boards are centred in a wider box, so that their pegs do not become huge. */
export function frame({ left, top, right, bottom }: Geometry, margin: number): Box {
  const height = bottom - top + 2 * margin;
  const width = Math.max(right - left + 2 * margin, height, 5 * SPACING);
  return { x: (left + right - width) / 2, y: top - margin, width, height };
}

export function viewBox({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}

/** A path with a circle around each point. */
export function circles(points: Point[], radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 0 0 ${across} 0`;
  return points
    .map(({ x, y }) => `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}`)
    .join('');
}

/** The nearest hole in the next row up or down. Ties go opposite ways, so that Up undoes Down. */
export function holeInNextRow(board: Board, hole: number, direction: 1 | -1): number {
  const { points } = geometry(board);
  const rows = board.rows.filter((row) => row.length);
  const ownRow = rows.findIndex((holes) => holes.includes(hole));
  const row = rows[ownRow + direction];
  if (!row) return hole;
  const distance = (other: number): number =>
    Math.abs(points[other].x - points[hole].x + direction);
  return row.reduce((best, other) => (distance(other) < distance(best) ? other : best));
}
