import { css, unsafeCSS } from 'lit';
import type { Space } from '../../platform/element/layout-controller.js';
import { boxStyles } from '../../platform/ui/box.js';

/** The least that the column beside the board takes, as the styles below draw it. */
const LEAST_SIDE = 17;
const SIDE_SHARE = 0.38;
/** About what the words and buttons take when they are under the board. */
const WORDS_HEIGHT = 15;
const LEAST_BOARD = 12;
/** Beyond this, a board has no need of an owner's room. */
const GOOD_BOARD = 26;
/** What the heading, the words and the buttons take when nothing need be squeezed. */
const ALL_WORDS_HEIGHT = { tall: 17, wide: 27 };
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

/**
 * The frame has a fixed size. The board is as large as the words and buttons allow, and nothing
 * covers it. An owner puts its own things in the slots.
 */
export const layoutStyles = css`
  ${unsafeCSS(boxStyles('game'))}
  .frame {
    --below: 11em;
    --caption: 0.8em;
    display: grid;
    grid-template:
      'top' auto
      'stage' minmax(30%, calc(var(--width, 24em) - 16px))
      'below' minmax(min-content, 1fr) / 100%;
    padding: 7px;
    overflow: auto;
  }
  .frame > * {
    outline: 0 !important;
  }
  .bare {
    --below: 5em;
  }
  .narrow {
    --caption: 0.55em;
  }
  .wide {
    --below: 0;
    grid-template:
      'stage top' auto
      'stage below' minmax(0, 1fr) / minmax(0, 1fr) clamp(
        17em,
        max(38%, 100% - var(--height)),
        26em
      );
    column-gap: 0.6em;
  }
  .wide.roomy {
    padding: 1em;
    column-gap: 1.2em;
  }
  .top {
    display: grid;
    grid-area: top;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  .top > slot {
    display: block;
  }
  /* An owner's second line runs on under the buttons. */
  [name='above'] {
    grid-area: 1 / 1 / 2 / -1;
  }
  .corner {
    display: flex;
    grid-area: 1 / 2;
    align-self: start;
    margin-top: -5px;
  }
  [name='lede'] {
    grid-column: 1 / -1;
  }
  /* An owner's words above the board can make way. */
  :is(.ended, .with-panel):not(.roomy) {
    --while-playing: none;
  }
  .stage {
    position: relative;
    grid-area: stage;
    /* A peg that is dragged past the edge brings no scroll bar. */
    contain: layout;
  }
  .board {
    position: absolute;
    inset: 0;
    max-width: 100%;
    max-height: 100%;
  }
  .below {
    display: flex;
    flex-flow: column;
    grid-area: below;
    min-height: var(--below);
  }
  .tray {
    display: flex;
    flex: auto;
    flex-flow: column;
    min-height: 0;
    overflow: hidden auto;
  }
  /* Unlike centring, these leave the top within reach when it scrolls. */
  .tray::before,
  .tray::after {
    content: '';
    flex: 1;
  }
  .tray > * {
    flex: none;
  }
  .frame.frame.alone {
    --below: 0;
    grid-template: 'top' 0 'stage' 100% 'below' 0 / 100%;
    padding: 0;
    border: 0;
    background: none;
    overflow: visible;
  }
  .frame.faulty :is(.stage, .top) {
    display: none;
  }
  .frame.faulty {
    grid-template: 'below' 100% / 100%;
  }
`;
