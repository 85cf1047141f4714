import { css } from 'lit';
import { fieldStyles } from '../../platform/ui/field-styles.js';
import { goldStyles } from './stars.js';

const cardStyles = css`
  .result {
    display: flex;
    flex-flow: column;
    gap: 1px;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--wash);
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }
  .tray > .result {
    flex: 99 0 auto;
  }
  /* Of the toolbar only Menu is of use now. It keeps its corner, inside the card. */
  .ended .toolbar {
    position: absolute;
    inset-inline-end: 4px;
    bottom: 5px;
  }
  .ended .toolbar button {
    width: 48px;
  }
  .feat {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
    justify-content: center;
    margin-top: auto;
  }
  .wide.roomy .feat {
    flex-flow: column;
  }
  /* It is the last puzzle's, and an owner's heading may name the next already. */
  .loading .result > :not(.row) {
    visibility: hidden;
  }
  .flat .result {
    border-radius: 4px;
  }
  .grand {
    border: 2px solid var(--gold-edge);
  }
  .headline {
    font-size: 1.15em;
    font-weight: 700;
    line-height: 1.25;
  }
  .record {
    color: var(--muted);
    font-size: 0.87em;
  }
  .result .row {
    gap: 6px;
    margin-top: auto;
    padding-top: 6px;
    padding-inline-end: 50px;
  }
  .result button {
    flex: auto;
    padding-inline: 8px;
  }
  .result button:not(.primary) {
    background: var(--surface);
  }
  .how {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
    justify-content: center;
  }

  .result .how button {
    flex: none;
    min-height: 30px;
    padding-block: 0;
    border-color: var(--accent);
    color: var(--accent);
  }

  .stars svg {
    width: 28px;
    margin: 0 1px;
  }
  .wide.roomy .result .stars svg {
    width: 44px;
  }

  .earned-result {
    gap: 0 6px;
    justify-content: center;
    font-size: 0.87em;
  }
  .earned-result button {
    min-height: 28px;
    padding: 0 8px;
  }
  .earned-result .stars svg {
    width: 18px;
    margin: 0;
  }
  .earned-result label {
    width: 100%;
  }
  /* Every space of a seed counts. */
  .seed {
    white-space: pre-wrap;
    color: var(--muted);
    font-size: 0.8em;
    line-height: 1.2;
    text-align: center;
  }
  .medal {
    width: 56px;
  }

  @media (prefers-reduced-motion: no-preference) {
    .medal {
      animation: earn 0.9s 0.3s backwards ease-out;
    }
    .earned {
      animation: earn 0.4s 0.15s backwards ease-out;
    }
    .earned:nth-child(2) {
      animation-delay: 0.35s;
    }
    .earned:nth-child(3) {
      animation-delay: 0.55s;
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
