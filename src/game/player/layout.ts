import { css, unsafeCSS } from 'lit';
import type { Space } from '../../platform/element/layout-controller.js';
import { boxStyles } from '../../platform/ui/box.js';

/** The least that the column beside the board takes, as the styles below draw it. */
const LEAST_SIDE = 17;
const SIDE_SHARE = 0.38;
/** About what the words and buttons take when they are under the board. */
const WORDS_HEIGHT = 14;
const LEAST_BOARD = 12;
/** Beyond this, a board has no need of an owner's room. */
const GOOD_BOARD = 26;
/** What the words and buttons take with all that an owner would like to show. */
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

/**
 * The frame has a fixed size. The words and buttons have their room in it, and the board has the
 * rest. An owner puts its own things in the slots.
 */
export const layoutStyles = css`
  ${unsafeCSS(boxStyles('game'))}
  .frame {
    --below: 11em;
    --when-roomy: none;
    --while-playing: block;
    --caption: 0.8em;
    --picture-height: 4.8em;
    display: grid;
    grid-template:
      'above' auto
      'stage' minmax(32%, 1fr)
      'below' minmax(var(--below), auto)
      'under' auto / 100%;
    padding: 7px;
    overflow: auto;
  }
  .bare {
    --below: 5.4em;
  }
  .frame.frame.alone {
    grid-template: 'stage' 100% 'below' 0 / 100%;
    padding: 0;
    border: 0;
    background: none;
    overflow: visible;
  }
  .roomy {
    --when-roomy: block;
    --picture-height: 9em;
  }
  /* An owner's words about the puzzle make way for its result and its review. */
  .wide.ended:not(.roomy),
  .studying:not(.roomy) {
    --while-playing: none;
  }
  .narrow {
    --caption: 0.55em;
  }
  .wide {
    grid-template:
      'stage above' auto
      'stage below' minmax(min(var(--below), 50%), 1fr)
      'stage under' auto / minmax(0, 1fr) clamp(17em, max(38%, 100% - var(--height)), 26em);
    column-gap: 0.6em;
  }
  .wide.roomy {
    padding: 1em;
    column-gap: 1.2em;
  }
  [name='above'] {
    display: block;
    grid-area: above;
  }
  [name='under'] {
    display: block;
    grid-area: under;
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
    min-height: 0;
  }
  .wide.roomy .tally {
    margin-top: 0.8em;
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
  .tray > *,
  [name='note']::slotted(*) {
    flex: none;
  }
  .tray > :is(.panel, .listing) {
    position: relative;
    flex: 0 1 auto;
    min-height: 2.8em;
    overflow: hidden auto;
  }
  .tall .listing {
    max-height: 4.2em;
  }

  /* A result or a panel grows up over the board, which keeps its size and place. */
  .raised .below {
    position: absolute;
    inset: auto 0 0;
    grid-row-start: above;
    min-height: var(--below);
    max-height: 100%;
    background: var(--surface);
  }
  .wide.raised .below {
    top: 0;
  }
  .wide.raised:not(.covered) .below {
    position: relative;
    grid-row-start: below;
    min-height: 0;
  }
  .wide.with-panel .below {
    grid-row: 1 / -1;
    background: var(--surface);
  }

  /* These make way for a question's buttons, so that the board need not. */
  .tall.asking :is(.tally, .seed, .earned-result, [name='note']) {
    display: none;
  }

  .tall.covered .stage {
    opacity: 0.25;
  }
  /* A QR code needs all the room there is. */
  .frame.whole .below {
    top: 0;
    grid-area: 1 / 1 / -1 / -1;
    padding-inline: max(0px, 50% - 19em);
  }
  .frame.wide.whole .below {
    padding-inline: max(0px, 50% - 29em);
  }

  .whole .toolbar,
  .wide.with-panel :is(.tally, slot),
  .raised .tally,
  .frame.faulty :is(.stage, slot) {
    display: none;
  }
  .frame.faulty {
    grid-template: 'below' 100% / 100%;
  }
`;
