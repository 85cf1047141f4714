import { css } from 'lit';

export const reviewStyles = css`
  /* The words need more room than in play, and what a host shows under them can wait. */
  .frame.studying {
    --below: 13em;
  }

  .frame.reviewing {
    --below: 16em;
  }

  .studying [name='under'],
  .tally:empty {
    display: none;
  }

  .studying .status {
    font-size: 0.93em;
  }

  .reviewing .status {
    min-height: 3em;
  }

  .jump-strip {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    max-width: calc(var(--columns) * 1.65em + 8px);
    margin-inline: auto;
    padding: 3px;
    outline: 0;
  }

  .jump-strip button {
    display: flex;
    flex-flow: column;
    align-items: center;
    width: 2.6em;
    min-width: 24px;
    min-height: 0;
    padding: 1px 0;
    border-color: transparent;
    border-radius: 6px;
    background: none;
    color: var(--muted);
    font-size: 0.63em;
    line-height: 1.1;
    outline-offset: -1px;
  }

  .jump-strip [aria-current] {
    border-color: var(--accent);
    background: var(--wash);
  }

  .jump-strip svg {
    width: 1.9em;
    fill: none;
    stroke: var(--muted);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  [data-mark='best'] path {
    fill: var(--good);
    stroke: none;
  }

  [data-mark='slow'] path {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }

  [data-mark='loses'] path {
    stroke: var(--bad);
    stroke-width: 4;
  }

  .studying .actions button {
    min-height: 36px;
    padding-block: 2px;
  }

  .studying .toolbar .primary {
    flex: 2;
    font-size: 1em;
  }

  .colour {
    stroke: #000;
    stroke-width: 3;
  }
`;
