/** The checker's own picture of a puzzle. It shares no code with the rules, so one checks the other. */
import type { ProblemCode } from '../../core/texts/problems.js';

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
  if (!from || !to || !isTwoAlongALine(layout.lattice, to.x - from.x, to.y - from.y)) return;
  return layout.holes.find(({ x, y }) => 2 * x === from.x + to.x && 2 * y === from.y + to.y);
}

function isTwoAlongALine(lattice: string, dx: number, dy: number): boolean {
  if (Math.abs(dx) + Math.abs(dy) === 2) return dx * dy === 0;
  if (Math.abs(dx) !== 2 || Math.abs(dy) !== 2) return false;
  return lattice === 'diagonal' || (lattice === 'triangular' && dx === dy);
}

/** A jump by the names of the holes that it starts and ends on. */
export type NamedEnds = [from: string, to: string];

/** A puzzle being played through, with every rule tested for each jump. */
export class Playthrough {
  readonly jumps: NamedEnds[] = [];
  readonly #layout: Layout;
  readonly #goal: string | undefined;
  readonly #pegs: Set<LaidHole>;

  constructor({ layout, pegs, goal }: LaidPuzzle) {
    this.#layout = layout;
    this.#goal = goal;
    this.#pegs = new Set(pegs);
  }

  get pegsLeft(): number {
    return this.#pegs.size;
  }

  get solved(): boolean {
    const [last] = this.#pegs;
    return this.pegsLeft === 1 && (!this.#goal || last.name === this.#goal);
  }

  /** The rule that this jump would break, if any. */
  refusal(from?: LaidHole, to?: LaidHole): ProblemCode | undefined {
    if (!from || !to) return 'unknownHole';
    if (!this.#pegs.has(from)) return 'noPegToMove';
    const over = holeBetween(this.#layout, from, to);
    if (!over) return 'notAJump';
    if (this.#pegs.has(to)) return 'landingTaken';
    return this.#pegs.has(over) ? undefined : 'nothingToJump';
  }

  /** A legal jump or, where there is none, any that the board's shape allows. */
  example(): string | undefined {
    const { holes } = this.#layout;
    const jumps = holes.flatMap((from) =>
      holes.filter((to) => holeBetween(this.#layout, from, to)).map((to) => [from, to]),
    );
    const jump = jumps.find(([from, to]) => !this.refusal(from, to)) ?? jumps.at(0);
    return jump?.map(({ name }) => name).join('-');
  }

  /** Makes a jump that the board's shape allows, whether or not the pegs do. */
  jump(from: LaidHole, to: LaidHole): void {
    this.#pegs.delete(from);
    this.#pegs.delete(holeBetween(this.#layout, from, to)!);
    this.#pegs.add(to);
    this.jumps.push([from.name, to.name]);
  }
}

/** Whether printed jumps, each like `d2 → d4`, solve a printed start. */
export function solvesAsPrinted(code: string, printedJumps: string[]): boolean {
  const puzzle = layOut(code);
  const play = new Playthrough(puzzle);
  const holes = new Map(puzzle.layout.holes.map((hole) => [hole.name, hole]));
  for (const printed of printedJumps) {
    const [from, to] = printed.split(' → ').map((name) => holes.get(name));
    if (play.refusal(from, to)) return false;
    play.jump(from!, to!);
  }
  return play.solved;
}
