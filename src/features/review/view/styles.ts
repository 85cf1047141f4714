import { css } from 'lit';

export const reviewStyles = css`
  /* The words need more room than in play, and what a host shows under them can wait. */
  .frame.studying {
    --below: 13em;
    --while-playing: none;
  }

  .frame.reviewing {
    --below: 15em;
  }

  .frame.frame.wide {
    --below: 0;
  }

  /* It is not the position where the run got stuck. */
  .studying .board .peg {
    opacity: 1;
  }

  .studying .status {
    font-size: 0.93em;
  }

  .reviewing .status {
    min-height: 3em;
  }

  .studying .lead {
    font-size: 1em;
  }

  .jump-strip {
    position: relative;
    display: flex;
    max-width: 100%;
    margin-inline: auto;
    padding: 3px;
    outline: 0;
    overflow-x: auto;
  }

  .roomy .jump-strip {
    flex-wrap: wrap;
    justify-content: center;
    max-width: min(100%, var(--columns) * 1.65em + 8px);
  }

  .jump-strip button {
    display: flex;
    flex: none;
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

  .reviewing .answers button {
    min-height: 40px;
    padding: 2px 10px;
    font-size: 0.93em;
  }

  /* Its links come when their searches end, and nothing may move then. */
  .links,
  .links .link {
    min-height: 32px;
    font-size: 0.95em;
  }

  .studying .toolbar > * {
    min-width: min-content;
    line-height: 1.15;
  }

  .studying .toolbar .primary {
    flex: 2;
    align-self: center;
    min-height: 44px;
    padding-inline: 10px;
    border-radius: 22px;
    font-size: 1.15em;
    font-weight: 600;
  }

  .starts {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    padding: 0 4px 4px;
  }

  .starts p {
    color: var(--muted);
    font-size: 0.8em;
    line-height: 1.15;
    text-align: end;
  }

  .starts button {
    flex: none;
    width: 3.6em;
    padding: 1px;
    border-color: transparent;
    background: none;
  }

  .roomy .starts button {
    width: 4.6em;
  }

  .small-board {
    display: block;
  }

  /* The one empty hole is all that tells them apart. */
  .starts .small-holes {
    fill: var(--paper);
    stroke: var(--paper);
    stroke-width: 44;
  }

  .colour {
    stroke: #000;
    stroke-width: 3;
  }
`;
