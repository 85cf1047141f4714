import { css } from 'lit';

export const dailyStyles = css`
  header {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: 10px;
    align-items: baseline;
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

  .below {
    margin-top: 6px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  .strip,
  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
    font-size: clamp(0.7em, 3.2vw, 0.87em);
    text-align: center;
  }
  /* "Today" is longer than a weekday's short name. */
  .strip {
    grid-template-columns: repeat(6, minmax(0, 1fr)) minmax(min-content, 1.3fr);
  }
  .day {
    display: grid;
    gap: 2px;
    justify-content: center;
    justify-items: center;
    padding: 4px 0 6px;
    font-weight: normal;
    border-color: transparent;
    background: none;
    white-space: nowrap;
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
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    margin-top: 8px;
  }
  .standing button {
    flex: 1;
    min-width: fit-content;
  }
  .standing [aria-expanded='true'] {
    border-color: var(--accent);
  }
  .streak-note {
    margin-top: 6px;
    color: var(--muted);
    font-size: 0.87em;
    text-align: center;
    text-wrap: balance;
  }
  dl {
    display: flex;
    flex: 4 1 18em;
    margin: 0;
    text-align: center;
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

  .archive {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    padding: 12px 0 6px;
  }
  .months {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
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
    padding-top: 5px;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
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
