import { css } from 'lit';
import { themed } from '../../../platform/ui/palette.js';

const palette = themed({ gold: ['#f5b81e', '#ffc24b'], 'gold-edge': ['#8a5a00', '#ffc24b'] });

const starStyles = css`
  .frame {
    --gold: var(--default-gold);
    --gold-edge: var(--default-gold-edge);
  }
  .frame.flat {
    --gold: var(--accent);
    --gold-edge: var(--accent);
  }
  .stars svg {
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.2;
    stroke-linejoin: round;
    vertical-align: top;
  }
  .stars .earned {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }
  @media (forced-colors: active) {
    .frame.frame.frame {
      --gold: CanvasText;
      --gold-edge: CanvasText;
    }
  }
`;

/** The colour of stars. */
export const goldStyles = [palette, starStyles];
