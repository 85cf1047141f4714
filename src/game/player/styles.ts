import { css } from 'lit';

/** The game's words and buttons, and its own marks on the board. */
export const gameStyles = css`
  .loading :is(.board, .toolbar) {
    pointer-events: none;
    opacity: 0.4;
  }
  .stuck .peg {
    opacity: 0.6;
  }
  .trail,
  .beckon {
    fill: none;
    stroke: var(--held);
  }
  .trail {
    stroke-width: 26;
    opacity: 0.45;
  }
  .beckon {
    stroke-width: 7;
  }
  .beckon :first-child {
    stroke: var(--paper);
    stroke-width: 14;
  }
  .board .count {
    fill: var(--paper);
    font-size: 34px;
    font-weight: 700;
    visibility: inherit;
  }
  @media (prefers-reduced-motion: no-preference) {
    .count,
    .beckon circle {
      animation: pop 0.3s 0.15s backwards ease-out;
    }
  }
  @keyframes pop {
    0% {
      opacity: 0;
    }
    40% {
      transform: scale(1.35);
    }
  }

  .intro {
    height: 2.4em;
    fill: var(--muted);
  }
  .intro path {
    fill: none;
    stroke: var(--muted);
    stroke-width: 2;
    stroke-linecap: round;
  }
  .intro :first-child {
    stroke: var(--held);
    stroke-dasharray: 0 5;
  }
  .intro :is([cx='12'], [cx='156']) {
    fill: var(--held);
  }
  .intro [cx='37'] {
    fill: var(--marble);
  }

  .tally {
    display: flex;
    align-items: center;
    justify-content: center;
    padding-inline: 8px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .pips {
    display: flex;
    min-width: 0;
  }
  .pips i {
    width: 1.2em;
    height: 8px;
    margin-inline-end: 2px;
    border: 1px solid var(--muted);
    border-radius: 4px;
    forced-color-adjust: none;
  }
  .pips i:last-child {
    margin-inline-end: 10px;
  }
  .pips .made {
    border-color: var(--accent);
    background: var(--accent);
  }
  .pips .beyond {
    width: 8px;
    border-color: var(--held);
    background: var(--held);
  }

  .status {
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  /* With this place fixed, a new spoken sentence is laid out without the rest of the widget. */
  .status > span {
    position: relative;
    display: block;
  }
  .message {
    padding: 4px;
    line-height: 1.3;
  }
  .lead,
  .message .aside {
    display: block;
  }
  .lead {
    white-space: pre-line;
    font-size: 1.07em;
    font-weight: 700;
  }
  .aside {
    color: var(--muted);
    font-size: 0.87em;
  }

  .actions {
    gap: 0 8px;
    justify-content: center;
    padding-inline: 4px;
  }
  .actions button:not(.link) {
    flex: 1 1 40%;
    min-width: fit-content;
    max-width: min(100%, 22em);
    margin-block: 3px;
    border-radius: 22px;
    font-weight: 600;
  }
  .actions button:not(.primary, .link) {
    border-color: var(--accent);
    background: none;
  }
  /* Quiet ways on stand under the main one. */
  .actions:not(.answers) .primary {
    flex-basis: 100%;
    margin-inline: max(0px, 50% - 11em);
  }

  .toolbar {
    display: flex;
    width: min(100%, 28em);
    margin-inline: auto;
    font-size: var(--caption);
  }
  .toolbar > * {
    flex: 1;
    min-width: max-content;
    min-height: 48px;
    padding: 3px 2px;
    border: 1px solid transparent;
    font-weight: 500;
    line-height: 1.3;
  }
  .toolbar button:not(.primary, .active) {
    background: none;
  }
  .toolbar .active {
    border-color: var(--accent);
  }
  .of-play > :nth-child(2) {
    flex: 0;
    padding-inline: min(1.5%, 8px);
  }
  .room-for-redo::before {
    content: attr(data-text);
    visibility: hidden;
  }
  /* As wide as the room for Redo, so that the middle button stands in the middle. */
  .of-play > :nth-child(4) {
    margin-inline-start: 11%;
  }
`;
