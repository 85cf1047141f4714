import { css } from 'lit';
import { themed } from '../platform/ui/palette.js';
import { celebrationStyles, piecesStyles } from './drawing/styles.js';

const palette = themed({
  wood: ['#e3bd88', '#765236'],
  // Translucent, so that a hole is a shade of any plate.
  pit: ['#33110033', '#00000094'],
  outline: ['#6b4a26', '#dcbd94'],
  marble: ['#0b4f75', '#9adcf0'],
  held: ['#b5330f', '#ffc24b'],
  ink: ['#3d2208', '#fff3dc'],
  paper: ['#fffaf0', '#2a1a0c'],
  good: ['#14662e', '#8fe3a4'],
  bad: ['#a51d1d', '#ffa69b'],
});

const layoutStyles = css`
  .frame {
    --wood: var(--peg-board, var(--default-wood));
    --pit: var(--peg-hole, var(--default-pit));
    --outline: var(--peg-mark, var(--default-outline));
    --marble: var(--peg-marble, var(--default-marble));
    --held: var(--peg-selected, var(--default-held));
    --ink: var(--peg-mark, var(--default-ink));
    --paper: var(--default-paper);
    --good: var(--default-good);
    --bad: var(--default-bad);
  }
  .frame.flat {
    --wood: var(--peg-board, var(--surface));
    --pit: var(--peg-hole, var(--wood));
    --outline: var(--ink);
    --marble: var(--peg-marble, var(--text));
    --held: var(--peg-selected, var(--accent));
    --ink: var(--peg-mark, var(--text));
    --paper: var(--surface);
    --good: var(--ink);
    --bad: var(--ink);
  }
  /* On a plate of the page's own colour, pegs and marks are black or white, whichever shows. */
  @supports (color: oklch(from red l c h)) {
    .frame.flat {
      --on-board: oklch(from var(--peg-board) clamp(0, (0.6 - l) * 99, 1) 0 0);
      --marble: var(--peg-marble, var(--on-board, var(--text)));
      --held: var(--peg-selected, var(--on-board, var(--accent)));
      --ink: var(--peg-mark, var(--on-board, var(--text)));
      --paper: var(--wood);
    }
  }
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
  .pieces {
    position: absolute;
    inset: 0;
    height: 100%;
    contain: size layout;
  }
  [role='grid'] {
    position: absolute;
    inset: 0;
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

export const boardStyles = [palette, layoutStyles, piecesStyles, celebrationStyles];
