import type { ProblemCode } from '../../core/texts/problems.js';
import { type LaidHole, type LaidPuzzle, type Layout, holeBetween, layOut } from './layout.js';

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
  for (const printed of printedJumps) {
    const [from, to] = printed
      .split(' → ')
      .map((name) => puzzle.layout.holes.find((hole) => hole.name === name));
    if (play.refusal(from, to)) return false;
    play.jump(from!, to!);
  }
  return play.solved;
}
