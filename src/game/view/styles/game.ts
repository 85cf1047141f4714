import { css } from 'lit';

/** Everything of the game that lies under the board. */
export const gameStyles = css`
  :host {
    width: min(560px, 100%);
  }
  /* Only the board decides the width, so that a message can never shift it. */
  .frame {
    min-width: min(240px, 70vw);
  }
  .below {
    display: flow-root;
    width: 0;
    min-width: 100%;
  }
  .waiting {
    aspect-ratio: 1;
  }
  .loading :is(.board, .toolbar) {
    pointer-events: none;
    opacity: 0.4;
  }
  .tally {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-top: 8px;
  }
  .toolbar button {
    display: flex;
    flex: 1;
    min-width: auto;
    flex-flow: column;
    gap: 1px;
    padding: 6px 2px;
    font-size: clamp(0.77em, 3.8vw, 0.87em);
    line-height: 1.15;
  }
  .toolbar .active {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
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
  /* Room for two lines, so that most messages move nothing on the page. */
  .keeps-room {
    min-height: calc(2.8em + 12px);
  }
  .message {
    padding: 6px 4px;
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
    row-gap: 0;
    justify-content: center;
  }
  .actions button {
    margin-bottom: 8px;
  }
  /* On a phone it has the first row to itself, and the others share the second. */
  [data-action='whereWrong'],
  [data-action='backToPlan']:not(:only-child) {
    flex-basis: clamp(0%, (440px - 100%) * 99, 100%);
    min-width: fit-content;
  }
  .panel {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    padding: 10px 4px 6px;
  }
  .panel:focus-visible {
    outline: 0;
  }
  .panel-heading {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    border-bottom: 1px solid var(--line);
  }
  .panel-heading button {
    border-color: transparent;
    background: none;
    color: var(--accent);
  }
  .aside {
    color: var(--muted);
    font-size: 0.87em;
  }
  .help-note {
    text-align: center;
  }
  .below > .steps {
    padding: 0 4px 6px;
  }
  .moves {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.6em;
    white-space: normal;
  }
  /* On a short screen the list scrolls, so that the board and the next move are seen together. */
  .moves {
    position: relative;
    max-height: max(4.6em, 100vh - 720px);
    overflow-y: auto;
  }
  /* Every space of a seed counts. */
  .seed {
    white-space: pre-wrap;
    color: var(--muted);
    font-size: 0.87em;
    text-align: center;
  }
`;
