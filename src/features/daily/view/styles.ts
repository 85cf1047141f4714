import { css } from 'lit';

export const dailyStyles = css`
  .to-today {
    display: var(--while-playing, block);
    padding-inline: 4px;
  }
  .to-today button {
    margin-block: 6px 3px;
    width: 100%;
    min-height: 32px;
    padding-block: 0;
    border-color: var(--accent);
    border-radius: 16px;
    background: none;
    font-weight: 600;
  }
  .streak {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: center;
    padding: 2px 4px;
  }
  .streak p {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .streak b {
    color: var(--held);
    font-size: 2.3em;
    line-height: 1;
  }
  .streak b + span {
    max-width: 4.2em;
    font-size: 0.8em;
    line-height: 1.1;
    text-align: start;
  }
  .milestone b {
    padding: 0 0.2em;
    border-radius: 0.3em;
    background: var(--held);
    color: var(--on-held);
  }
  .week {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 2.1em));
    gap: 3px;
    color: var(--muted);
    font-size: 0.75em;
  }
  .week svg {
    display: block;
    fill: none;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .week circle {
    stroke: var(--muted);
    stroke-width: 1;
  }
  .kept circle {
    fill: var(--accent);
    stroke: none;
  }
  .kept.open circle {
    fill: var(--held);
  }
  .kept path {
    stroke: var(--paper);
  }
`;
