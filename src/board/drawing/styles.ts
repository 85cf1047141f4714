import { css } from 'lit';

/** The plate, pegs and marks, in both looks. Their colours are set in `../colours.ts`. */
export const piecesStyles = css`
  .plate {
    fill: none;
    stroke-width: 140;
  }
  .edge,
  .rim,
  .face {
    stroke: var(--wood);
  }
  .darker {
    stroke: #110000;
    stroke-opacity: 0.36;
  }
  .lighter {
    stroke: #fff;
    stroke-opacity: 0.22;
  }
  /* It keeps a plate apart from a background of its own colour. */
  .border {
    stroke: var(--text);
    stroke-width: 144;
    stroke-opacity: 0.4;
  }
  .face {
    stroke-width: 132;
  }
  /* On a plate of the page's own colour, the streaks take that colour too, and vanish. */
  .grain {
    stop-color: var(--peg-board, #630);
  }
  .lines {
    fill: none;
    stroke: var(--pit);
    stroke-width: 3;
    stroke-opacity: 0.65;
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
  .held text {
    fill: var(--on-held);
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
    display: none;
    fill: none;
    stroke-width: 2.5;
    stroke-opacity: 0.55;
  }
  .free .cue {
    display: inline;
    stroke: var(--paper);
  }
  .held,
  .held .cue,
  .flat .pit {
    transform-box: fill-box;
    transform-origin: center;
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
  .absent {
    display: none;
  }
  .doomed {
    opacity: 0.4;
  }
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
  .arrow:not(.winning) :last-child,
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

  .flat :is(.shading, .border, .rim, .face, .lines, .lip, .floor, .cue),
  .flat .ring :is(.halo, :last-child) {
    display: none;
  }
  .flat .flat-face {
    stroke: var(--wood);
    stroke-width: 124;
  }
  .flat .pit {
    fill: var(--outline);
    stroke: none;
    transform: scale(0.4);
  }
  /* A number takes the place of its hole's dot. */
  .flat.labels-on .numbered,
  .flat.labels-auto .named .numbered {
    opacity: 0;
  }
  .flat .marble {
    stroke: none;
  }
  /* Its halo tells the held peg by shape, whatever its colour. */
  .flat .held .marble {
    stroke: var(--held);
    stroke-width: 15;
    stroke-opacity: 0.28;
  }
  .flat .ring {
    stroke-width: 4;
  }
  .flat .ring circle {
    transform: scale(1.07);
  }
  .flat :is(.target, .hint, .route) {
    stroke: var(--held);
  }
  .flat :is(.target, .hint) circle {
    fill: var(--on-held);
  }

  @media (forced-colors: active) {
    .border {
      stroke: CanvasText;
      stroke-opacity: 1;
    }
    .flat .flat-edge {
      stroke: CanvasText;
      stroke-width: 130;
    }
    .flat .held .cue {
      display: inline;
      stroke: Canvas;
      stroke-width: 6;
      stroke-opacity: 1;
    }
    .pit {
      stroke-width: 4;
    }
    .shading,
    .lip {
      display: none;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .flourish {
      animation: burst 0.8s calc(0.18s + var(--delay)) ease-out;
    }
    .ripple {
      animation: ripple 0.9s calc(0.2s + var(--delay)) 3 ease-in-out;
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
`;
