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
    --side: max(290px, 26vw);
    position: relative;
    height: 100%;
    overflow: auto;
    background: var(--surface);
    color: var(--text);
    font-size: max(1em, 2.1vmin);
  }
  .lectern {
    padding: 0.6em 12px;
  }
  .lectern p,
  .lectern h2 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lectern .row {
    flex-wrap: nowrap;
    margin-top: 0.4em;
  }
  .lectern button {
    flex: 1;
    min-height: max(44px, 2.6em);
    padding-inline: 2px;
  }
  .stage peg-solitaire {
    width: 100%;
  }
  .stage peg-solitaire::part(frame) {
    border: 0;
    background: none;
    font-size: max(0.9375em, 2.1vmin);
  }
  .stage peg-solitaire::part(board) {
    width: min(100%, max(260px, 100vh - 20em) * var(--board-shape));
    max-width: none;
  }

  /* The board takes the whole height, and all else stands beside it. */
  @media (orientation: landscape) {
    .lectern {
      position: absolute;
      top: 0;
      right: 0;
      z-index: 1;
      width: var(--side);
    }
    .stage peg-solitaire::part(frame) {
      display: grid;
      grid-template: 100vh / minmax(0, 1fr) calc(var(--side) - 12px);
      padding: 0 12px 0 0;
      direction: ltr;
    }
    .stage peg-solitaire::part(board) {
      width: min(100%, 98vh * var(--board-shape));
    }
    .stage peg-solitaire::part(below) {
      margin-top: 10em;
      padding-left: 12px;
      overflow: auto;
    }
  }
`;
