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
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-top: 4px;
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
    min-height: calc(2.8em + 16px);
    padding: 8px 4px;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .won .status {
    color: var(--accent);
    font-weight: 600;
  }
  .actions {
    row-gap: 0;
    justify-content: center;
  }
  .actions button {
    margin-bottom: 10px;
  }
  .tabs {
    gap: 0;
    justify-content: center;
    padding-top: 4px;
    border-top: 1px solid var(--line);
  }
  .tabs button {
    /* Three to a row where one row is too short, so that none is left on its own. */
    flex-basis: clamp(0%, (432px - 100%) * 99, 30%);
    min-width: fit-content;
    padding: 0 10px;
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-size: 0.93em;
  }
  .tabs [aria-expanded='true'] {
    background: var(--wash);
    color: var(--accent);
    text-decoration: underline;
  }
  .panel,
  .below > .steps {
    display: grid;
    gap: 10px;
    padding: 10px 4px 6px;
  }
  .below > .steps {
    gap: 0;
    padding-top: 0;
  }
  .records li {
    display: flex;
    gap: 12px;
    justify-content: space-between;
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .records b {
    text-align: end;
    overflow-wrap: normal;
  }
  .panel > button {
    justify-self: start;
  }
  /* Every space of a seed counts. */
  .seed {
    white-space: pre-wrap;
    color: var(--muted);
    font-size: 0.87em;
    text-align: center;
  }
`;
