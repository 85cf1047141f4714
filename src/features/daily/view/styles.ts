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
  .strip {
    display: flex;
    flex: 7;
    text-align: center;
  }
  .strip > *,
  .days > button {
    flex: 1;
    min-width: max-content;
  }
  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
    font-size: 0.8em;
    text-align: center;
  }
  .day,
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
  .day[aria-current] {
    border-color: var(--accent);
    background: var(--wash);
  }
  @media (hover: hover) {
    .day:hover {
      background: var(--wash);
    }
  }
  .outcome {
    width: 24px;
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .dayUnplayed,
  .dayLost,
  .dayWonLater {
    stroke: var(--muted);
  }
  .dayUnplayed {
    stroke-width: 1.2;
  }
  .dayWon :first-child {
    fill: var(--accent);
  }
  .dayWon :last-child {
    stroke: var(--surface);
  }
  .dayAtPar {
    fill: var(--gold);
    stroke: var(--gold-edge);
    stroke-width: 1.2;
  }

  .standing {
    display: var(--when-roomy);
  }
  .streak-note,
  .streak-rule {
    font-size: 0.8em;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
  .streak-rule {
    padding-top: 0.3em;
    color: var(--muted);
  }
  /* The first result must not move the board. */
  .totals {
    height: 3em;
    padding-top: 0.2em;
  }
  dl {
    display: flex;
    gap: 4px;
    margin: 0;
    text-align: center;
    white-space: nowrap;
  }
  dl div {
    display: flex;
    flex: 1;
    flex-flow: column-reverse;
    justify-content: flex-end;
  }
  dt {
    color: var(--muted);
    font-size: 0.8em;
    line-height: 1.15;
  }
  dd {
    margin: 0;
    font-size: 1.3em;
    font-weight: 700;
    line-height: 1.2;
  }

  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 24px;
    align-items: center;
    justify-content: center;
  }
  .columns > :first-child {
    flex: 3 1 18em;
    max-width: 36em;
  }
  .columns > :last-child {
    flex: 1 1 16em;
    max-width: 36em;
  }
  .months {
    direction: ltr;
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    margin-bottom: 4px;
    position: sticky;
    top: 3.8em;
    background: var(--surface);
  }

  .archive.cover {
    scroll-padding-top: 7em;
  }
  .months select {
    flex: none;
    padding-inline: 4px;
    background: var(--surface);
    font-size: max(16px, 1em);
  }
  .months button {
    position: relative;
    flex: none;
    width: 44px;
    margin-inline-end: auto;
    padding: 10px;
    line-height: 0;
  }
  .months button:last-child {
    margin-inline: auto 0;
  }
  .months svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .months button span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .calendar > span {
    color: var(--muted);
  }
  .calendar .day {
    gap: 0;
    padding: 1px 0 3px;
  }
  .closed {
    padding: 2px 0 4px;
    color: var(--muted);
  }
  .strip .closed {
    padding-top: 3px;
    line-height: 1.25;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    margin-top: 10px;
    justify-content: center;
    color: var(--muted);
    font-size: 0.8em;
  }
  .key .outcome {
    width: 18px;
    margin-inline-end: 3px;
    vertical-align: middle;
  }
  @media (forced-colors: active) {
    .outcome {
      --accent: CanvasText;
      --muted: CanvasText;
      --surface: Canvas;
    }
    .day:not([aria-current]) {
      border-color: Canvas;
    }
  }
`;
