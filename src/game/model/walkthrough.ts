import type { Jump } from '../../core/rules/board.js';
import type { Fault } from '../../engine/check/fault.js';

/** Typed jumps come from the player's answer box, or from the page's `replay`. */
export type TypedSource = 'typedAnswer' | 'replay';

/** Jumps from the puzzle's start that the player steps through, while their own run waits. */
export interface Walkthrough {
  readonly source: 'solutionFromHere' | 'solutionFromEarlier' | TypedSource;
  readonly jumps: readonly Jump[];
  /** How many of them have been made on the board. */
  readonly played: number;
  /** Whether the player has made these very jumps, so that seeing them is no help. */
  readonly isOwn?: boolean;
  /** What is wrong with a typed answer's next jump. */
  readonly fault?: Fault;
}
