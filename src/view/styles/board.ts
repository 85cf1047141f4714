import { css } from 'lit';
import { themed } from './palette.js';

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

const drawingStyles = css`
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
    position: relative;
    max-width: max(300px, 85vh);
    outline: 0;
    margin: auto;
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }
  /* A phone's bars come and go, and must not resize the board. */
  @supports (height: 1svh) {
    .board {
      max-width: max(300px, 85svh);
    }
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
  /* In a layer of their own, pegs and marks are painted without the plate under them. */
  .pieces {
    position: absolute;
    inset: 0;
    will-change: transform;
  }
  [role='gridcell'] {
    position: absolute;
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
  /* Only a touch on a peg that can move is a drag. Any other scrolls the page. */
  .movable {
    cursor: grab;
    touch-action: none;
  }
  .destination {
    cursor: pointer;
  }

  .plate,
  .lines {
    fill: none;
  }
  .plate {
    stroke-width: 140;
  }
  .edge,
  .rim,
  .face {
    stroke: var(--wood);
  }
  .darker {
    stroke: #110000;
    opacity: 0.36;
  }
  .lighter {
    stroke: #fff;
    opacity: 0.22;
  }
  /* It keeps a plate apart from a background of its own colour. */
  .border {
    stroke: var(--text);
    stroke-width: 144;
    opacity: 0.4;
  }
  .face {
    stroke-width: 132;
  }
  /* On a plate of the page's own colour, the streaks take that colour too, and vanish. */
  .grain {
    stop-color: var(--peg-board, #630);
  }
  .lines {
    stroke: var(--pit);
    stroke-width: 3;
    opacity: 0.65;
  }
  /* A light lip and a dark outline: one or the other shows on any plate. */
  .lip {
    fill: #ffffff70;
  }
  .floor {
    fill: var(--wood);
  }
  .pit {
    fill: var(--pit);
    stroke: var(--outline);
    stroke-width: 3;
  }
  .ring,
  .route,
  .flourish {
    fill: none;
    stroke: var(--ink);
    stroke-width: 3;
  }
  .ring .halo {
    stroke: var(--paper);
    stroke-width: 6;
  }

  text {
    fill: var(--ink);
    text-anchor: middle;
    visibility: hidden;
  }
  .labels-on text,
  .labels-auto .named text {
    visibility: inherit;
  }
  .side {
    fill: var(--muted);
  }
  .peg text {
    fill: var(--paper);
  }
  .mark text {
    stroke: var(--paper);
    paint-order: stroke;
  }

  .marble {
    fill: var(--marble);
    stroke: #00000080;
    stroke-width: 1.5;
  }
  .cue {
    fill: none;
    stroke-width: 2.5;
    opacity: 0.55;
  }
  .free .cue {
    stroke: var(--paper);
  }
  .held {
    transform: scale(1.14);
  }
  .held .marble {
    fill: var(--held);
    stroke: var(--paper);
    stroke-width: 7;
    paint-order: stroke;
  }
  .doomed {
    opacity: 0.4;
  }
  .lifted,
  .taken,
  .flourish,
  .ripple {
    opacity: 0;
  }
  .route {
    stroke-width: 7;
    stroke-dasharray: 0 14;
  }
  .mark,
  .arrow {
    fill: none;
    stroke: var(--ink);
    stroke-width: 7;
  }
  .mark circle {
    fill: var(--paper);
  }
  .hint path {
    fill: var(--held);
    stroke: var(--held);
    stroke-width: 4;
  }
  .winning {
    stroke: var(--good);
  }
  .losing,
  .wrong-hole :last-child {
    stroke: var(--bad);
  }
  .arrow .halo,
  .wrong-hole {
    fill: none;
    stroke: var(--paper);
    stroke-width: 14;
  }
  .arrow.losing :last-child,
  .wrong-hole :last-child {
    stroke-width: 7;
    stroke-dasharray: 12 11;
  }
  .flourish {
    stroke: var(--held);
    stroke-width: 9;
    stroke-dasharray: 0 2;
  }
  .ripple {
    fill: var(--held);
  }
  .then {
    fill: none;
    stroke: var(--text);
    stroke-width: 7;
  }

  .flat .shading {
    display: none;
  }
  .flat .border {
    stroke-width: 146;
    opacity: 1;
  }
  .flat .lines {
    stroke: var(--ink);
    stroke-width: 1.5;
    opacity: 0.3;
  }
  .flat .lip {
    fill: var(--paper);
  }
  .flat .marble {
    stroke: var(--ink);
    stroke-width: 3;
  }
  .flat .cue {
    opacity: 1;
  }
  /* In black and white, the held peg differs by its shape: a wide ring is cut out of it. */
  .flat .held .cue {
    stroke: var(--paper);
    stroke-width: 10;
    transform: scale(0.9);
  }

  @media (prefers-reduced-motion: no-preference) {
    .arriving {
      animation: arc 0.2s linear;
    }
    .taken {
      animation: fade 0.22s ease-in;
    }
    .flourish {
      animation: burst 0.8s calc(0.18s + var(--delay)) ease-out;
    }
    .ripple {
      animation: ripple 0.9s calc(0.2s + var(--delay)) 3 ease-in-out;
    }
  }
  @keyframes arc {
    0% {
      transform: translate(var(--x), var(--y));
    }
    50% {
      transform: translate(calc(var(--x) / 2), calc(var(--y) / 2 - 34px)) scale(1.25);
    }
  }
  @keyframes fade {
    0% {
      opacity: 1;
    }
  }
  @keyframes ripple {
    0% {
      transform: scale(0.3);
    }
    35% {
      opacity: 1;
      transform: scale(1.15);
    }
  }
  @keyframes burst {
    0%,
    50% {
      opacity: 1;
    }
    100% {
      transform: scale(2.4) rotate(40deg);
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
    .border {
      stroke: CanvasText;
      opacity: 1;
    }
    .pit {
      stroke-width: 4;
    }
    .shading,
    .lip {
      display: none;
    }
  }
`;

export const boardStyles = [palette, drawingStyles];
