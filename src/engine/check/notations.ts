import { type LaidHole, type Layout, holeBetween, landingOf, letterAt } from './layout.js';
import type { Spelling } from './tokens.js';
import type { Shapes, Spot } from './wording.js';

const MIRROR_LETTERS = 'abcdefghijklmnopxPONMLKJIHGFEDCBA';

type NameOf = (hole: LaidHole, index: number) => string | number;

/** `shown`: the names on the board itself. */
export type NotationId = 'shown' | 'fromZero' | 'foreign';

/** One way of naming the holes. */
export class Notation {
  /** In reading order. */
  readonly names: string[];
  readonly #holes: Map<string, LaidHole>;
  /** A long text asks for the same few names again and again. */
  readonly #asWritten = new Map<string, LaidHole | undefined>();

  constructor(
    readonly id: NotationId,
    readonly layout: Layout,
    nameOf: NameOf,
  ) {
    this.names = layout.holes.map((hole, index) => `${nameOf(hole, index)}`);
    this.#holes = new Map(this.names.map((name, index) => [keyOf(name), layout.holes[index]]));
  }

  hole(name: string | undefined): LaidHole | undefined {
    if (name === undefined) return undefined;
    if (!this.#asWritten.has(name)) this.#asWritten.set(name, this.#holes.get(keyOf(name)));
    return this.#asWritten.get(name);
  }

  spot(name: string): Spot {
    return { name: /\d/.test(name) ? name.toLowerCase() : name, hole: this.hole(name) };
  }

  spotOf(hole: LaidHole): Spot {
    return { name: this.names[this.layout.holes.indexOf(hole)], hole };
  }

  isJump(from: string | undefined, to: string | undefined): boolean {
    return !!holeBetween(this.layout, this.hole(from), this.hole(to));
  }

  passesOver(from?: string, over?: string, to?: string): boolean {
    const between = holeBetween(this.layout, this.hole(from), this.hole(to));
    return !!between && between === this.hole(over);
  }
}

/** `D2` is `d2`, `04` is `4`, and `[3;1]` is `(3, 1)`. The case of a single letter matters. */
function keyOf(name: string): string {
  const parts = name.toLowerCase().match(/[a-z]+|\d+/g);
  if (!parts || !/\d/.test(name)) return name;
  return parts.map((part) => part.replace(/^0(?=\d)/, '')).join();
}

/** The notations of a board that write holes in one spelling, the likeliest first. */
export function notationsOf(layout: Layout, spelling: Spelling): Notation[] {
  const foreign = (nameOf: NameOf): Notation => new Notation('foreign', layout, nameOf);
  if (spelling === 'letters') {
    return layout.board === 'english' ? [foreign((_, index) => MIRROR_LETTERS[index])] : [];
  }
  if (spelling === 'coordinates') {
    return [0, 1].flatMap((first) => [
      foreign(({ x, y }) => `(${y + first}, ${x + first})`),
      foreign(({ x, y }) => `(${x + first}, ${y + first})`),
    ]);
  }
  const shown = new Notation('shown', layout, ({ name }) => name);
  const fromZero = new Notation('fromZero', layout, (_, index) => index);
  if (layout.lattice === 'triangular') {
    const columnLetter = foreign(({ x, y }) => `${letterAt(x)}${y + 1}`);
    const rowLetter = foreign(({ x, y }) => `${letterAt(y)}${x + 1}`);
    return [shown, fromZero, columnLetter, rowLetter];
  }
  const fromOne = foreign((_, index) => index + 1);
  const columnAndRow = foreign(({ x, y }) => `${x + 1}${y + 1}`);
  return [shown, fromOne, fromZero, columnAndRow];
}

export function shapesOf(notations: Notation[]): Shapes {
  return {
    isJump: (from, to) => notations.some((notation) => notation.isJump(from, to)),
    passesOver: (...names) => notations.some((notation) => notation.passesOver(...names)),
    canJumpLeft(name) {
      // A count is a number, so this asks the first notation that has numbers.
      const notation = notations.find((one) => one.hole(name));
      return !!notation && !!landingOf(notation.layout, notation.hole(name)!, -1, 0);
    },
  };
}
