import type { Fault } from '../check/marking.js';
import type { Sentence } from '../locales/translator.js';
import type { Jump } from '../rules/board.js';

/** Jumps from the puzzle's start that the player steps through, while their own run waits. */
export interface Walkthrough {
  jumps: Jump[];
  /** How many of them have been made on the board. */
  step: number;
  /** What they are: a solution, or the verdict on a typed answer. */
  title: Sentence;
  /** What is wrong with the typed answer's next jump. */
  fault?: Fault;
  /** Whether the jumps are those in the answer box. */
  isTyped?: boolean;
}

/** The last change on the board, for the view to animate. A new object is a new movement. */
export interface Motion {
  jump: Jump;
  backwards?: boolean;
  dragged?: boolean;
}
