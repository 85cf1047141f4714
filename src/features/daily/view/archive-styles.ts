import { css } from 'lit';
import type { Space } from '../../../platform/element/layout-controller.js';

/** The width from which a calendar and its words fit side by side, in `em`. */
const BESIDE_FROM = 34;
/** Below this height, a day's number goes beside its figure. */
const LOW_BELOW = 25;

export function archiveLayout({ width, height }: Space): string {
  if (width < BESIDE_FROM || width < 1.25 * height) return '';
  return height < LOW_BELOW ? 'beside low' : 'beside';
}

export const archiveStyles = css`
  .archive.cover {
    display: grid;
    grid-template: 'title' auto 'months' auto 'calendar' 1fr 'standing' auto / 100%;
    padding: 4px 8px 10px;
    scroll-padding: 4px;
  }
  .archive.cover.beside {
    grid-template:
      'calendar title' auto
      'calendar months' auto
      'calendar standing' 1fr / minmax(0, 1fr) clamp(15em, 30%, 18em);
    column-gap: 12px;
    padding-bottom: 6px;
  }

  .archive .title,
  .archive .months {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  .archive .title {
    grid-area: title;
    justify-content: space-between;
    padding-inline-start: 8px;
  }
  .archive .months {
    direction: ltr;
    grid-area: months;
  }
  .archive .months select {
    flex: none;
    padding-inline: 0;
    border: 0;
    background: var(--surface);
    font-size: max(16px, 1em);
    font-weight: bold;
  }
  .archive .months b {
    font-size: max(16px, 1em);
    line-height: 1.2;
    text-align: center;
  }
  .archive [part='button'] {
    position: relative;
    flex: none;
    width: 44px;
    padding: 10px;
    border-color: transparent;
    background: none;
    line-height: 0;
  }
  .archive .months button:first-child {
    margin-right: auto;
  }
  .archive .months button:last-child {
    margin-left: auto;
  }
  .archive [part='button'] span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .archive .calendar {
    display: grid;
    grid-area: calendar;
    grid-template: max-content / repeat(7, minmax(0, 1fr));
    grid-auto-rows: minmax(44px, 1fr);
    gap: 3px;
    max-height: 42em;
    margin-block: auto;
    height: 100%;
    font-size: 0.8em;
    text-align: center;
  }
  .archive .weekday {
    color: var(--muted);
  }
  .archive :is(.day, .closed) {
    --tint: transparent;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    padding: 3px 2px 1px;
    border: 1px solid transparent;
    background: none;
    color: var(--muted);
    font-weight: normal;
    /* The row sets the size, and the figure takes what there is. */
    contain: size;
  }
  .archive.low :is(.day, .closed) {
    grid-template: 100% / minmax(0, 1fr) 1.4em;
    column-gap: 2px;
    padding: 2px;
  }
  /* A layer of its own gives a pale shade of any colour, also in the oldest browsers. */
  .archive .day::before {
    content: '';
    position: absolute;
    inset: -1px;
    border-radius: inherit;
    background: var(--tint);
    opacity: 0.12;
  }
  .archive .figure {
    position: relative;
    width: 100%;
    max-width: 5em;
    height: 100%;
    margin-inline: auto;
    fill: currentColor;
  }
  .archive .caption {
    position: relative;
    display: flex;
    gap: 0 2px;
    align-items: center;
    justify-content: center;
  }
  .archive.low .caption {
    flex-flow: column;
  }
  .archive .sign {
    flex: none;
    width: 1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .archive .unplayed .figure {
    opacity: 0.4;
  }
  .archive .day.begun {
    border: 1px dashed var(--muted);
    color: var(--text);
  }
  .archive .day.won {
    --tint: var(--accent);
    color: var(--text);
  }
  .archive .won svg {
    color: var(--accent);
  }
  .archive .day.at-par {
    --tint: var(--gold);
    color: var(--text);
  }
  .archive .at-par::before {
    opacity: 0.22;
  }
  .archive .at-par svg {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }
  .archive .at-par path {
    stroke-width: 0.8px;
    vector-effect: non-scaling-stroke;
  }
  .archive .day[aria-current] {
    border: 1px solid var(--text);
    box-shadow: 0 0 0 1px var(--text);
  }
  .archive .day:focus-visible {
    z-index: 1;
    outline-offset: -1px;
  }
  @media (hover: hover) {
    .archive .day:hover {
      background: var(--wash);
    }
  }

  .archive .standing {
    grid-area: standing;
    align-self: center;
    padding-top: 8px;
    text-align: center;
  }
  .archive dl {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 8px 4px;
    margin: 0 0 8px;
  }
  .archive.beside dl {
    grid-template-columns: 1fr 1fr;
  }
  .archive dl div {
    display: flex;
    flex-flow: column-reverse;
    justify-content: flex-end;
  }
  .archive dd {
    margin: 0;
    font-size: 1.5em;
    font-weight: 700;
    line-height: 1.15;
  }
  .archive :is(dt, .streak-rule) {
    color: var(--muted);
    font-size: 0.8em;
    line-height: 1.25;
    text-wrap: balance;
  }

  @media (forced-colors: active) {
    .archive .day.day {
      --accent: CanvasText;
      color: CanvasText;
    }
    .archive :is(.closed, .unplayed:not([aria-current])) {
      border-color: Canvas;
    }
    .archive .day[aria-current] {
      border-color: Highlight;
      border-width: 3px;
    }
  }
`;
