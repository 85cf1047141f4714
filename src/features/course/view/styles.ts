import { css } from 'lit';

export const courseStyles = css`
  .frame {
    position: relative;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
  }
  .names {
    flex: 1 1 55%;
    min-width: 0;
  }
  h2 {
    color: var(--muted);
    font-size: 0.82em;
    font-weight: 500;
  }
  h3,
  .won {
    margin: 0;
    font-size: 1.2em;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  #why {
    flex: 1 1 55%;
    min-width: 0;
    line-height: 1.3;
    white-space: pre-line;
  }
  [data-action='showTrick'] {
    width: min-content;
    min-width: 4.4em;
    padding-inline: 6px;
    border-color: var(--accent);
    color: var(--accent);
    line-height: 1.1;
  }
  /* On a short screen, the lesson above the board and the advice under it stay in view. */
  peg-solitaire::part(board) {
    width: min(100%, max(280px, 100vh - 350px));
  }
  .trick {
    height: clamp(120px, 22vh, 190px);
    margin: 2px 0 4px;
  }

  .map header {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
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
    scroll-margin: 30vh;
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
    aspect-ratio: 1;
    fill: none;
    stroke-linecap: round;
  }
  .small-holes {
    fill: var(--outline);
  }
  .small-ring {
    stroke: var(--ink);
    stroke-width: 14;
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
