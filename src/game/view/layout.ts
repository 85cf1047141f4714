import type { Space } from '../../platform/element/layout-controller.js';

/** The least that the column beside the board takes, as `styles/layout.ts` draws it. */
const LEAST_SIDE = 17;
const SIDE_SHARE = 0.38;
/** About what the words and buttons take when they are under the board. */
const WORDS_HEIGHT = 14;
const LEAST_BOARD = 12;
/** Beyond this, a board has no need of a host's room. */
const GOOD_BOARD = 26;
/** What the words and buttons take with all that a host would like to show. */
const ALL_WORDS_HEIGHT = { tall: 22, wide: 29 };
const LEAST_WIDTH_FOR_LABELS = 16.5;

/**
 * The frame's classes: `wide` if that gives the larger board and else `tall`, `roomy` if there is
 * height to spare, and `narrow` if the toolbar has no room for its labels.
 */
export function layoutFor({ width, height }: Space): string {
  const boardIfWide = Math.min(height, width - Math.max(LEAST_SIDE, SIDE_SHARE * width));
  const boardIfTall = Math.min(width, height - WORDS_HEIGHT);
  if (boardIfWide > Math.max(boardIfTall, LEAST_BOARD))
    return height >= ALL_WORDS_HEIGHT.wide ? 'wide roomy' : 'wide';
  if (width < LEAST_WIDTH_FOR_LABELS) return 'tall narrow';
  return height >= Math.min(width, GOOD_BOARD) + ALL_WORDS_HEIGHT.tall ? 'tall roomy' : 'tall';
}
