import { css } from 'lit';

export const courseStyles = css`
  .lesson {
    display: var(--while-playing, flex);
    gap: 8px;
    align-items: center;
    padding: 4px 4px 2px 6px;
  }
  #why {
    flex: 1;
    max-height: 7.5em;
    overflow: auto;
    font-size: 0.93em;
    line-height: 1.25;
    white-space: pre-line;
  }
  /* It takes the place of the words, so that the board keeps its own. */
  .trick {
    flex: 1;
    min-width: 0;
    height: clamp(4em, 0.3 * var(--height) - 7em, 9em);
  }
  .lesson button {
    flex: none;
    min-height: 36px;
    padding-block: 0;
    border-color: var(--accent);
    border-radius: 18px;
    background: none;
    font-size: 0.87em;
    font-weight: 600;
  }

  .won {
    color: var(--muted);
    font-size: 0.85em;
  }
  .map h3 {
    margin: 10px 4px 2px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
    font-size: 1em;
  }
  .map ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.4em, 1fr));
    gap: 2px;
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
    border-radius: 14px;
    background: none;
    font-size: 0.75em;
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
    width: 84%;
  }
  /* The map fills in as it is won. */
  .to-win:not([aria-current], :hover) .small-board {
    filter: grayscale(1);
    opacity: 0.6;
  }
  .to-win .stars {
    opacity: 0;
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
