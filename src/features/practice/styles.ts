import { css } from 'lit';

export const practiceStyles = css`
  .rungs {
    display: flex;
    gap: 3px;
    align-items: center;
    height: 16px;
    padding-inline: 6px;
  }
  .rungs i {
    flex: 1;
    height: 3px;
    border-radius: 5px;
    background: var(--line);
    forced-color-adjust: none;
  }
  .rungs .reached {
    height: 6px;
    box-shadow: inset 0 0 0 1px var(--muted);
    background: none;
  }
  .rungs .below {
    height: 6px;
    background: var(--accent);
  }
  .rungs .here {
    height: 10px;
    background: var(--held);
  }
  @media (prefers-reduced-motion: no-preference) {
    .new-best .here {
      animation: rise 0.7s 0.3s ease-out;
    }
  }
  @keyframes rise {
    40% {
      transform: scale(1.8);
    }
  }
`;
