import { css } from 'lit';
import { fieldStyles } from '../../platform/ui/field-styles.js';
import { goldStyles } from './stars.js';

const cardStyles = css`
  .result {
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }
  /* It is the last puzzle's, and an owner's heading may name the next already. */
  .loading .result > :not(.row) {
    visibility: hidden;
  }
  .feat,
  .how {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
    align-items: center;
    justify-content: center;
  }
  .roomy .feat {
    flex-flow: column;
  }
  .how {
    column-gap: 4px;
  }
  .how .link {
    min-height: 30px;
  }
  .headline {
    font-size: 1.45em;
    font-weight: 700;
    line-height: 1.2;
  }
  .finished .headline {
    font-size: 1.15em;
  }
  .result .actions {
    padding-top: 4px;
  }
  .result .stars svg {
    width: 2em;
  }
  .roomy .result .stars svg {
    width: 2.6em;
  }
  .medal {
    width: 3em;
  }
  .by-hand {
    padding-inline: 6px;
  }
  .by-hand textarea {
    height: 5.2em;
  }

  .ghosts {
    fill: var(--marble);
    opacity: 0.22;
  }
  .move {
    fill: none;
    stroke: var(--marble);
    stroke-width: 9;
    stroke-dasharray: 1;
    opacity: 0.75;
  }
  .move.longest {
    stroke: var(--held);
    stroke-width: 16;
    opacity: 1;
  }
  .number {
    fill: var(--marble);
  }
  .number.longest {
    fill: var(--held);
  }
  .board .number text {
    fill: var(--paper);
    font-size: 30px;
    font-weight: 700;
    visibility: inherit;
  }

  /* The last peg lands first. */
  @media (prefers-reduced-motion: no-preference) {
    .way,
    .won .result {
      animation: arrive 0.4s 0.45s backwards;
    }
    .move {
      animation: draw 0.7s 0.6s backwards ease-in-out;
    }
    .move.longest {
      animation-delay: 1s;
    }
    .medal,
    .earned {
      transform-origin: center;
      animation: earn 0.4s 0.6s backwards ease-out;
    }
    .earned:nth-child(2) {
      animation-delay: 0.8s;
    }
    .earned:nth-child(3) {
      animation-delay: 1s;
    }
  }
  @keyframes arrive {
    0% {
      opacity: 0;
    }
  }
  @keyframes draw {
    0% {
      stroke-dashoffset: 1;
      opacity: 0;
    }
  }
  @keyframes earn {
    0% {
      transform: scale(0) rotate(-40deg);
    }
    70% {
      transform: scale(1.25);
    }
  }
`;

export const resultStyles = [...goldStyles, fieldStyles, cardStyles];
