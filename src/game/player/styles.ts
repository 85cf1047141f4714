import { css } from 'lit';

/** The game's words and buttons. */
export const gameStyles = css`
  .loading :is(.board, .toolbar) {
    pointer-events: none;
    opacity: 0.4;
  }
  .tally {
    font-size: calc(1.15 * var(--caption));
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .toolbar {
    display: flex;
    gap: 2px;
  }
  .toolbar button {
    display: flex;
    flex: 1;
    flex-flow: column;
    gap: 1px;
    justify-content: center;
    min-width: max-content;
    min-height: 48px;
    padding: 3px 2px;
    border-color: transparent;
    font-size: var(--caption);
    line-height: 1.15;
  }
  .toolbar button:not(.primary, .active) {
    background: none;
  }
  .toolbar .active {
    border-color: var(--accent);
    color: var(--accent);
  }
  .toolbar svg {
    align-self: center;
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .status {
    display: grid;
    align-items: center;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .message {
    padding: 2px 4px;
    line-height: 1.3;
  }
  /* With these places fixed, a new spoken sentence is laid out without the rest of the widget. */
  .status > span {
    position: relative;
  }
  .spoken {
    position: absolute;
    top: 0;
    left: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    contain: strict;
    white-space: pre;
  }
  .actions {
    gap: 0 6px;
    justify-content: center;
  }
  .actions button {
    margin: 2px 0 4px;
    padding-inline: 8px;
  }
  .aside {
    color: var(--muted);
    font-size: 0.87em;
  }
  .help-note {
    font-size: 0.8em;
    text-align: center;
  }
`;
