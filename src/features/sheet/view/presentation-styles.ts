import { css } from 'lit';

export const presentationStyles = css`
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    color: inherit;
  }
  .stage {
    /* On a low screen the code makes way for the game, as a press enlarges it. */
    --code: clamp(44px, 100vh - 315px, 26vmin);
    display: grid;
    grid-template: auto minmax(17em, 1fr) / 100%;
    height: 100%;
    overflow: auto;
    background: var(--surface);
    color: var(--text);
    font-size: max(1em, 2.1vmin);
  }
  .lectern {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1em;
    padding: 0.4em 12px 0;
  }
  .titles {
    flex: 9 1 14em;
    min-width: 0;
  }
  .lectern p,
  .lectern h2 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lectern .row {
    flex: 1 1 18em;
    flex-wrap: nowrap;
  }
  .lectern .qr-button {
    flex: none;
    display: flex;
    gap: 0.8em;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: var(--code);
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    cursor: zoom-in;
  }
  .qr-button svg {
    flex: none;
    max-width: 100%;
    height: 100%;
  }
  [aria-pressed='true'] > .qr {
    height: calc(100% - 5em);
  }
  [aria-pressed='true'] > .qr + span {
    padding: 0.7em 3em;
    border-radius: 10px;
    background: #0d5a7c;
    color: #fff;
  }
  .lectern .qr-button[aria-pressed='true'] {
    position: fixed;
    inset: 0;
    z-index: 2;
    flex-direction: column;
    gap: 0;
    height: 100%;
    border-radius: 0;
    background: #fff;
    cursor: zoom-out;
  }
  .lectern .row button {
    flex: 1;
    min-height: max(44px, 2.6em);
    padding-inline: 2px;
  }
  .stage peg-solitaire {
    width: 100%;
    height: 100%;
  }
  .stage peg-solitaire::part(frame) {
    border: 0;
    background: none;
    font-size: max(0.9375em, 2.1vmin);
  }

  /* The board takes the whole height, and all else stands beside it. */
  @media (min-aspect-ratio: 3/2) {
    .stage {
      --bar: 44px;
      position: relative;
      grid-template-rows: 100%;
    }
    .lectern {
      position: absolute;
      inset-inline-end: 0;
      z-index: 1;
      width: clamp(17em, 37%, 25em);
      pointer-events: none;
    }
    .lectern > * {
      pointer-events: auto;
    }
    /* The titles stand in the game's top bar, and leave its corner buttons free. */
    .titles {
      display: grid;
      flex-basis: calc(100% - 80px);
      align-content: center;
      min-height: var(--bar);
      margin-inline-end: 80px;
    }
    .titles h2 {
      font-size: min(1.3em, 4.4vmin);
    }
    .stage peg-solitaire::part(frame) {
      padding: 7px;
    }
    .stage peg-solitaire::part(below) {
      margin-top: calc(7em - var(--bar));
    }
    .has-qr peg-solitaire::part(below) {
      margin-top: calc(7.4em + var(--code) - var(--bar));
    }
  }
`;
