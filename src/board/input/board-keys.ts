import type { Board, Jump } from '../../core/rules/board.js';
import { holeInNextRow } from '../geometry.js';

/** The hole that a key leads to from `hole`, if it is one of the keys that move the focus. */
export function holeForKey(
  key: string,
  hole: number,
  board: Board,
  openJumps: readonly Jump[],
): number | undefined {
  const last = board.holes.length - 1;
  switch (key) {
    case 'ArrowLeft':
      return Math.max(hole - 1, 0);
    case 'ArrowRight':
      return Math.min(hole + 1, last);
    case 'ArrowUp':
      return holeInNextRow(board, hole, -1);
    case 'ArrowDown':
      return holeInNextRow(board, hole, 1);
    case 'Home':
      return 0;
    case 'End':
      return last;
    case 'n':
    case 'N': {
      const movable = openJumps.map(({ from }) => from);
      return movable.find((from) => from > hole) ?? movable[0] ?? hole;
    }
    default:
      return undefined;
  }
}
