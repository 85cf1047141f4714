import { type Position, bit, complement, countPegs } from '../../core/rules/position.js';

const FEWEST_PEGS = 2;

/** A position that the player is tapping in, as from a wooden board. Their game waits meanwhile. */
export class PositionEditor {
  #position: Position;
  #isPlacingRing = false;
  readonly #changed: () => void;

  constructor(position: Position, changed: () => void) {
    this.#position = position;
    this.#changed = changed;
  }

  get position(): Position {
    return this.#position;
  }

  /** Whether the next press moves the ring, and not a peg. */
  get isPlacingRing(): boolean {
    return this.#isPlacingRing;
  }

  get isPlayable(): boolean {
    return countPegs(this.#position) >= FEWEST_PEGS;
  }

  press(hole: number): void {
    const { pegs, goal } = this.#position;
    if (this.#isPlacingRing) this.#set({ goal: hole === goal ? null : hole });
    else this.#set({ pegs: pegs ^ bit(hole) });
  }

  empty(): void {
    this.#set({ pegs: 0n });
  }

  fill(): void {
    this.#set(complement({ ...this.#position, pegs: 0n }));
  }

  toggleRing(): void {
    this.#isPlacingRing = !this.#isPlacingRing;
    this.#changed();
  }

  #set(changes: Partial<Position>): void {
    this.#position = { ...this.#position, ...changes };
    this.#isPlacingRing = false;
    this.#changed();
  }
}
