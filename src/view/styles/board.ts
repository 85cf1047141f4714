import { css } from 'lit';

export const boardStyles = css`
  .board {
    --wood: var(--peg-board, light-dark(#e3bd88, #765236));
    --pit: var(
      --peg-hole,
      light-dark(
        color-mix(in srgb, var(--wood), #310 20%),
        color-mix(in srgb, var(--wood), #000 58%)
      )
    );
    --marble: var(--peg-marble, light-dark(#0b4f75, #9adcf0));
    --held: var(--peg-selected, light-dark(#b5330f, #ffc24b));
    --ink: var(--peg-mark, light-dark(#3d2208, #fff3dc));
    --paper: light-dark(#fffaf0, #2a1a0c);
    position: relative;
    max-width: max(300px, 85svh);
    margin: auto;
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }
  .board svg {
    display: block;
    width: 100%;
    overflow: visible;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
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
    forced-color-adjust: none;
  }
  [part='hole']:focus-visible {
    border-radius: 50%;
    outline: 3px solid var(--ink);
    outline-offset: -2px;
    box-shadow: 0 0 0 3px var(--paper);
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
  .edge {
    stroke: color-mix(in srgb, var(--wood), #100 36%);
  }
  .rim {
    stroke: color-mix(in srgb, var(--wood), #fff 22%);
  }
  .face {
    stroke: var(--wood);
    stroke-width: 132;
  }
  .lines {
    stroke: var(--pit);
    stroke-width: 3;
    opacity: 0.65;
  }
  .lips {
    fill: color-mix(in srgb, var(--wood), #fff 32%);
  }
  .pit {
    fill: var(--pit);
  }
  .ring,
  .route,
  .flourish {
    fill: none;
    stroke: var(--ink);
    stroke-width: 3;
  }
  text {
    fill: var(--ink);
    text-anchor: middle;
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
    scale: 1.14;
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
  .flourish {
    opacity: 0;
  }
  .route {
    stroke-width: 7;
    stroke-dasharray: 0 14;
  }
  .mark {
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
    stroke: light-dark(#14662e, #8fe3a4);
  }
  .losing,
  .wrong-hole :last-child {
    stroke: light-dark(#a51d1d, #ffa69b);
  }
  .wrong-hole {
    fill: none;
    stroke: var(--paper);
    stroke-width: 12;
  }
  .wrong-hole :last-child {
    stroke-width: 7;
    stroke-dasharray: 12 11;
  }
  .flourish {
    stroke: var(--held);
    stroke-width: 9;
    stroke-dasharray: 0 2;
  }

  @media (prefers-reduced-motion: no-preference) {
    .arriving {
      animation: arc 0.2s linear;
    }
    .taken {
      animation: fade 0.22s ease-in;
    }
    .flourish {
      animation: burst 0.8s 0.18s ease-out;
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
    .board {
      --wood: Canvas;
      --pit: Canvas;
      --marble: CanvasText;
      --held: Highlight;
      --ink: CanvasText;
      --muted: CanvasText;
      --paper: Canvas;
    }
    .rim,
    .pit,
    .mark {
      stroke: CanvasText;
    }
    .pit {
      stroke-width: 4;
    }
    .edge,
    .grain,
    [fill^='url'] {
      display: none;
    }
  }
`;
