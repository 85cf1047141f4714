import { css } from 'lit';
import { goldStyles } from '../view/styles/gold.js';

const frameStyles = css`
  :host {
    width: min(560px, 100%);
  }
  peg-solitaire {
    width: 100%;
  }
  peg-solitaire::part(frame) {
    padding: 0;
    border: 0;
    background: none;
  }
  /* Only the board decides the width, so that a text can never shift it. */
  header,
  .below {
    width: 0;
    min-width: 100%;
  }
  header {
    padding: 2px 6px 6px;
    outline: 0 !important;
    scroll-margin: 12px;
  }
  h2 {
    margin: 0;
    font-size: 1.25em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
`;

/** What the elements that hold a game have in common. */
export const hostStyles = [goldStyles, frameStyles];
