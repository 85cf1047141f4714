/** The ways of naming a board's holes and directions. */
import type { Spelling, Token } from './mentions.js';
import { type LaidHole, type Layout, holeBetween, letterAt } from './replay.js';

const MIRROR_LETTERS = 'abcdefghijklmnopxPONMLKJIHGFEDCBA';

type NameOf = (hole: LaidHole, index: number) => string | number;

/** Each of the two is -1, 0 or 1, as the board is seen. */
type Heading = [across: number, down: number];

export class Notation {
  /** In reading order. */
  readonly names: string[];
  readonly #holes: Map<string, LaidHole>;

  constructor(
    readonly layout: Layout,
    nameOf: NameOf,
    /** `shown`: the names on the board itself. */
    readonly id?: 'shown' | 'fromZero',
  ) {
    this.names = layout.holes.map((hole, index) => `${nameOf(hole, index)}`);
    this.#holes = new Map(this.names.map((name, index) => [keyOf(name), layout.holes[index]]));
  }

  hole(name = ''): LaidHole | undefined {
    return this.#holes.get(keyOf(name));
  }

  isJump(from?: string, to?: string): boolean {
    return !!holeBetween(this.layout, this.hole(from), this.hole(to));
  }

  passesOver(from?: string, over?: string, to?: string): boolean {
    const between = holeBetween(this.layout, this.hole(from), this.hole(to));
    return !!between && between === this.hole(over);
  }

  /** Where the jumps from a hole land that pass a test. */
  landings(from: string, test: (to: string) => boolean): string[] {
    return this.names.filter((to) => this.isJump(from, to) && test(to));
  }

  /** Where a board has slanting jumps, "up left" is one of those. Elsewhere it is two jumps. */
  headingsOf(directions: Token[]): Heading[] {
    const headings: Heading[] = [];
    directions.forEach(({ text, start }, i) => {
      const across = Number(/right|east|[↗↘]/i.test(text)) - Number(/left|west|[←↖↙]/i.test(text));
      const down = Number(/down|south|[↓↘↙]/i.test(text)) - Number(/up|north|[↑↖↗]/i.test(text));
      const last = headings.at(-1);
      const isSecondWord = last?.[0] === 0 && !down && start - directions[i - 1].end <= 1;
      if (isSecondWord && this.layout.lattice !== 'square') last[0] = across;
      else headings.push([across, down]);
    });
    return headings;
  }

  /** On a triangle, a plain "up" or "down" is true of both slopes. */
  heads(from: string, to: string, [across, down]: Heading): boolean {
    const [start, end] = [this.hole(from)!, this.hole(to)!];
    const isTriangle = this.layout.lattice === 'triangular';
    const rows = end.y - start.y;
    // Each row of a triangle is drawn half a hole further left than the one above.
    const columns = end.x - start.x - (isTriangle ? rows / 2 : 0);
    return down === Math.sign(rows) && (across === Math.sign(columns) || (isTriangle && !across));
  }
}

/** `D2` is `d2`, `04` is `4`, and `[3;1]` is `(3, 1)`. The case of a single letter matters. */
function keyOf(name: string): string {
  if (/^([a-l]?[1-9]\d*|\D*)$/.test(name)) return name;
  return name
    .toLowerCase()
    .match(/[a-z]*\d+[a-z]*/g)!
    .join()
    .replace(/\b0(?=\d)/g, '');
}

/** The notations of a board that write holes in one spelling, the likeliest first. */
export function notationsOf(layout: Layout, spelling: Spelling): Notation[] {
  const by = (nameOf: NameOf, id?: Notation['id']): Notation => new Notation(layout, nameOf, id);
  if (spelling === 'letters') {
    return layout.board === 'english' ? [by((_, index) => MIRROR_LETTERS[index])] : [];
  }
  if (spelling === 'coordinates') {
    return [0, 1].flatMap((first) => [
      by(({ x, y }) => `(${y + first}, ${x + first})`),
      by(({ x, y }) => `(${x + first}, ${y + first})`),
    ]);
  }
  const shown = by(({ name }) => name, 'shown');
  const fromZero = by((_, index) => index, 'fromZero');
  if (layout.lattice !== 'triangular') {
    return [shown, by((_, index) => index + 1), fromZero, by(({ x, y }) => `${x + 1}${y + 1}`)];
  }
  const columnLetter = by(({ x, y }) => `${letterAt(x)}${y + 1}`);
  return [shown, fromZero, columnLetter, by(({ x, y }) => `${letterAt(y)}${x + 1}`)];
}
