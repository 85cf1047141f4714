import { css } from 'lit';
import { goldStyles } from './gold.js';

const cardStyles = css`
  .result {
    display: grid;
    gap: 2px;
    margin: 10px 0 4px;
    padding: 12px 8px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--wash);
    text-align: center;
    text-wrap: balance;
    scroll-margin: 8px;
  }
  /* It is the last puzzle's, and a host's heading may name the next already. */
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
    font-size: 0.93em;
  }
  .result .row {
    justify-content: center;
    margin-top: 8px;
  }
  /* On a phone, the first of three has a row to itself. */
  .result button:first-of-type:nth-last-of-type(3) {
    flex-basis: clamp(0%, (420px - 100%) * 99, 100%);
    min-width: fit-content;
  }
  .result button:not(.primary) {
    background: var(--surface);
  }
  .result label {
    margin-top: 8px;
  }
  .stars svg {
    width: 34px;
    margin: 0 2px;
  }
  .grand .stars svg {
    width: 44px;
  }

  .earned-result {
    justify-content: center;
    margin-bottom: 6px;
    font-size: 0.93em;
  }
  .earned-result .stars svg {
    width: 18px;
    margin: 0;
  }
  .earned-result label {
    width: 100%;
  }
  .medal {
    width: 76px;
    margin: 0 auto 4px;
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

export const resultStyles = [goldStyles, cardStyles];
