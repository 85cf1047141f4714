import { css } from 'lit';

export const pupilStyles = css`
  @media screen {
    .for-pupils :is(.code, .seed) {
      display: none;
    }
    /* Small enough to see at a glance what is left to do. */
    .for-pupils .paper {
      --least-share: clamp(20%, (620px - 100%) * 99, 40%);
      grid-template-columns: repeat(auto-fill, minmax(var(--least-share), 1fr));
    }
    .for-pupils .start > svg text {
      display: none;
    }
    .for-pupils .bar {
      margin-top: 0;
    }
    .for-pupils .status {
      color: inherit;
      font-weight: 500;
    }
    .whose-work .status {
      flex-basis: 100%;
      font-size: 1.25em;
      font-weight: 600;
    }
    .paper .standing {
      margin: 6px 0;
      color: var(--muted);
    }
    .paper .standing:not(.untouched) {
      color: var(--text);
      font-weight: 600;
    }
    .paper .standing.won {
      color: var(--accent);
    }
    .standing.won::before {
      content: '✓ ';
    }
    .standing.begun::before {
      content: '◐ ';
    }
    .hand-in {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
      align-items: end;
      margin-top: 16px;
      padding-top: 12px;
      border-top: 1px solid var(--line);
      scroll-margin: 12px;
    }
    .hand-in > label {
      flex: 1 1 14em;
    }
    .hand-in > :is(.outcome, .by-hand) {
      flex-basis: 100%;
    }
    /* The answer that clears the work must not come where Hand in was. */
    .hand-in.asking .row {
      flex: 100%;
      order: 1;
    }
    .hand-in textarea {
      min-height: 10em;
    }
    .hand-in .outcome {
      min-height: 1.4em;
      font-weight: 500;
    }
  }
`;
