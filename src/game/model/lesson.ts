import type { Jump } from '../../core/rules/board.js';
import type { Position } from '../../core/rules/position.js';

/** A way to win that is being taught. Hints follow it for as long as the player does. */
export interface Lesson {
  /** The rest of the win, unless the position has left that way. */
  lineFrom(position: Position): readonly Jump[] | undefined;
  /** Whether the player is held to it. Away from it, a hint then offers no jump. */
  readonly isBinding: boolean;
  /** Whether a part of it ends here, so that the peg which has just jumped is let go. */
  pausesAt(position: Position): boolean;
  /** Whether a run begins with the peg of its first jump in hand. */
  readonly holdsFirstPeg: boolean;
}
