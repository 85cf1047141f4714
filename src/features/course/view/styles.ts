import { css, unsafeCSS } from 'lit';
import { boxStyles } from '../../../platform/ui/box.js';

export const courseStyles = css`
  ${unsafeCSS(boxStyles('course'))}
  .lesson {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 8px;
    align-items: center;
  }
  .lesson h2,
  .trick,
  #why {
    grid-column: 1 / -1;
  }
  .ways {
    display: flex;
    gap: 4px;
  }
  .ways button {
    min-height: 34px;
    padding: 0 10px;
    font-size: calc(1.1 * var(--caption));
    white-space: nowrap;
  }
  h2 {
    color: var(--muted);
    font-size: 0.82em;
    font-weight: 500;
  }
  h3,
  .won {
    margin: 0;
    font-size: 1.13em;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  #why:not([hidden]) {
    display: var(--while-playing);
    max-height: 7.5em;
    overflow: auto;
    font-size: 0.93em;
    line-height: 1.25;
    white-space: pre-line;
  }
  /* It takes the place of the words, so that the board keeps its own. */
  .trick {
    height: var(--picture-height);
  }

  [data-action='showTrick'] {
    border-color: var(--accent);
    color: var(--accent);
  }

  .map h3 {
    margin: 12px 6px 4px;
    font-size: 1em;
  }
  .map ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6em, 1fr));
    gap: 4px;
  }
  .level {
    position: relative;
    display: flex;
    flex-flow: column;
    gap: 2px;
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 6px 3px;
    border-color: transparent;
    font-size: 0.8em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .level[aria-current] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .level > span:not(.stars) {
    max-height: 3.45em;
    overflow: hidden;
  }
  .small-board {
    width: 78%;
  }

  .level .stars {
    margin-top: auto;
    white-space: nowrap;
  }
  .level .stars svg {
    width: 16px;
  }
  .begun {
    position: absolute;
    top: 2px;
    left: 2px;
    padding: 1px 6px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--surface);
    font-size: 0.9em;
    font-style: normal;
  }
  .level .medal {
    position: absolute;
    top: 2px;
    right: 2px;
    width: 34%;
  }

  .confetti {
    position: absolute;
    inset: 0;
    z-index: 1;
    overflow: hidden;
    pointer-events: none;
  }
  .confetti i {
    position: absolute;
    top: -20px;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--gold);
  }
  .confetti i:nth-child(3n) {
    background: var(--marble);
  }
  .confetti i:nth-child(4n) {
    background: var(--held);
  }
  @media (prefers-reduced-motion: no-preference) {
    .confetti i {
      animation: fall 2.4s ease-in;
    }
  }
  @keyframes fall {
    100% {
      transform: translateY(1100px);
    }
  }
`;
