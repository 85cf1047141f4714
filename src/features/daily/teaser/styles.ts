import { css, unsafeCSS } from 'lit';
import { TEASER_BOX } from '../../../platform/ui/box.js';

export const teaserStyles = css`
  ${unsafeCSS(TEASER_BOX)}

  .frame {
    padding: 0;
    border-radius: var(--peg-radius, 12px);
    overflow: hidden;
  }

  a {
    display: grid;
    grid-template:
      'figure names' auto
      'figure standing' auto / calc(var(--height, 6em) - 14px) minmax(0, 1fr);
    gap: 2px 10px;
    align-content: center;
    height: 100%;
    padding: 6px 10px 6px 6px;
    border-radius: inherit;
    color: inherit;
    text-decoration: none;
  }

  a:focus-visible {
    outline-offset: -3px;
  }

  a[href]:hover {
    background: var(--wash);
  }

  .figure {
    position: relative;
    grid-area: figure;
    min-height: calc(var(--height, 6em) - 14px);
  }

  .small-board {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .names {
    grid-area: names;
    align-self: end;
  }

  h2 {
    margin: 0;
    font-size: 1.05em;
    line-height: 1.2;
  }

  p {
    color: var(--muted);
    font-size: 0.85em;
    line-height: 1.25;
  }

  :is(.strip, .banner) :is(h2, .state + p, .names:not(:last-child) p:not(.pitch)) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .pitch {
    color: var(--text);
    text-wrap: balance;
  }

  .standing,
  .state {
    display: flex;
    gap: 2px 8px;
    align-items: center;
  }

  .standing {
    grid-area: standing;
    align-self: start;
  }

  .state {
    flex: none;
    gap: 4px;
    white-space: nowrap;
  }

  .primary {
    padding: 0.1em 0.9em;
    border: 1px solid var(--accent);
    border-radius: 2em;
    font-weight: 600;
  }

  .stars {
    display: flex;
  }

  .stars svg {
    width: 1.1em;
  }

  /* The streak's number matters more than the word beside the stars. */
  .strip .state:not(:last-child) > b:not(.primary) {
    position: absolute;
    opacity: 0;
  }

  .banner a {
    grid-template: 'figure names standing' auto / calc(var(--height) - 14px) minmax(0, 1fr) auto;
    column-gap: 16px;
    padding-inline-end: 18px;
    font-size: 1.15em;
  }

  .banner :is(.names, .standing) {
    align-self: center;
  }

  .banner .standing {
    flex-flow: row-reverse;
    column-gap: 16px;
  }

  .banner .primary {
    padding: 0.35em 1.4em;
  }

  .narrow a {
    column-gap: 8px;
    padding-inline-end: 8px;
    font-size: 0.9em;
  }

  .narrow .primary {
    padding-inline: 0.7em;
  }

  .narrow .state + p {
    display: none;
  }

  /* A newcomer learns more from what the game is than from the day's number, which is only spoken. */
  :is(.low, .strip) .pitch + p {
    position: absolute;
    opacity: 0;
  }

  :is(.low, .strip) .pitch {
    line-height: 1.1;
  }

  .stacked a {
    grid-template: 'figure' minmax(0, 1fr) 'names' auto 'standing' auto / 100%;
    row-gap: 6px;
    padding: 10px;
    text-align: center;
  }

  .stacked .figure {
    min-height: 0;
  }

  .stacked .small-board {
    inset: 0;
  }

  .stacked .names > * {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .stacked .standing {
    flex-flow: column;
  }

  .error {
    height: 100%;
    padding: 6px 10px;
    overflow: auto;
    font-size: 0.85em;
  }
`;
