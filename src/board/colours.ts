import { css } from 'lit';
import { themed } from '../platform/ui/styles.js';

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

const colourStyles = css`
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

  @media (forced-colors: active) {
    .frame.frame.frame {
      --good: CanvasText;
      --bad: CanvasText;
      --outline: CanvasText;
      --wood: Canvas;
      --pit: Canvas;
      --marble: CanvasText;
      --held: Highlight;
      --ink: CanvasText;
      --muted: CanvasText;
      --paper: Canvas;
    }
  }
`;

export const boardColours = [palette, colourStyles];
