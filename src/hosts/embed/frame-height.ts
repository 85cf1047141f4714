import { EXTRA_HEIGHT, LEAST_HEIGHT, TEASER_SIZE, WIDE_FROM } from '../../platform/ui/box.js';
import { GAME, type SHEET, TEASER, type Tag } from './elements.js';

const LARGEST_BOARD = 900;
/** For a page that cannot know the font size inside a frame. */
const USUAL_EM = 16;

/** The height that a frame of this width would like. `em` is the visitor's font size. */
export function fullHeight(
  tag: Exclude<Tag, typeof SHEET>,
  controls: string | undefined,
  width: number,
  em = USUAL_EM,
): number {
  if (tag === TEASER) {
    const { strip, card, stripFrom } = TEASER_SIZE;
    return Math.ceil((width < stripFrom * em ? card : strip) * em);
  }
  let extra = controls === 'none' ? EXTRA_HEIGHT.bareGame : EXTRA_HEIGHT.game;
  if (controls === 'board') extra = 0;
  if (tag !== GAME) extra = EXTRA_HEIGHT.owner;
  return Math.ceil(Math.min(width, LARGEST_BOARD) + extra * em);
}

/** The height that it can make do with. */
export function leastHeight(width: number): number {
  return (width < WIDE_FROM * USUAL_EM ? LEAST_HEIGHT.tall : LEAST_HEIGHT.wide) * USUAL_EM;
}
