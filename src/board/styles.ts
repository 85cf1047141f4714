import { css } from 'lit';
import { boardColours } from './colours.js';
import { piecesStyles } from './drawing/styles.js';

const layoutStyles = css`
  .board {
    outline: 0;
    margin: auto;
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }
  .board svg,
  .figure {
    display: block;
    width: 100%;
    overflow: visible;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .board svg {
    font-size: 23px;
  }
  /* Each has a layer of its own, so that pegs and marks are painted without the plate. */
  .ground,
  .pieces {
    will-change: transform;
  }
  .pieces,
  [role='grid'] {
    position: absolute;
    inset: 0;
    height: 100%;
    contain: size layout;
  }
  [role='row'] {
    position: absolute;
    display: flex;
    width: 100%;
  }
  [part='hole'] {
    display: block;
    width: 100%;
    height: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    cursor: default;
    appearance: none;
    forced-color-adjust: none;
  }
  [part='hole']:focus-visible {
    border-radius: 50%;
    outline: 3px solid var(--ink);
    outline-offset: -2px;
    box-shadow: 0 0 0 3px var(--paper);
  }
  [data-touched] [part='hole']:focus-visible {
    outline: 0;
    box-shadow: none;
  }
  /* A finger on a peg that can move drags it. Any other scrolls the page, and two always zoom it. */
  .movable {
    cursor: grab;
    touch-action: pinch-zoom;
  }
  .destination {
    cursor: pointer;
  }
`;

export const boardStyles = [boardColours, layoutStyles, piecesStyles];
