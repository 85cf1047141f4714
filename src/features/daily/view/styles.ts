import { css, unsafeCSS } from 'lit';
import { boxStyles } from '../../../platform/ui/box.js';

export const dailyStyles = css`
  ${unsafeCSS(boxStyles('daily'))}
  header {
    display: grid;
    grid-template-columns: 1fr auto auto;
    column-gap: 10px;
    align-items: baseline;
  }
  /* They share the middle column, so that the title keeps to one line beside "Today". */
  header h2,
  .hardness {
    grid-column-end: span 2;
  }
  header p {
    color: var(--muted);
    font-size: 0.9em;
  }
  .issue,
  .hardness {
    text-align: end;
    white-space: nowrap;
  }
  header .issue {
    color: var(--text);
    font-size: 1em;
    font-weight: 600;
  }
  header .special {
    grid-column: 1 / -1;
    overflow: hidden;
    color: var(--accent);
    font-weight: 600;
    text-align: start;
    text-overflow: ellipsis;
  }

  header > button {
    grid-area: 1 / 4 / span 2;
    align-self: center;
    border-color: var(--accent);
    color: var(--accent);
  }

  .bars {
    margin-inline-start: 6px;
  }
  .bars i {
    display: inline-block;
    margin-inline-start: 2px;
    border-left: 3px solid var(--line);
  }
  .bars .reached {
    border-color: var(--accent);
  }

  .foot {
    margin-top: 2px;
    padding-top: 3px;
    border-top: 1px solid var(--line);
  }
  .days {
    display: flex;
    gap: 2px;
    font-size: var(--caption);
  }
  .days > button {
    display: flex;
    flex-flow: column;
    gap: 1px;
    align-items: center;
    padding: 2px 1px 3px;
    font-weight: normal;
    line-height: 1.25;
    border-color: transparent;
    background: none;
    white-space: nowrap;
  }
  .days > button svg {
    order: 1;
    width: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
  .streak-note {
    font-size: 0.8em;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
`;
