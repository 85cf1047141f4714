import { type TemplateResult, css, html } from 'lit';
import type { Say } from '../../platform/language/translator.js';
import { themed } from '../../platform/ui/styles.js';
import { MAX_STARS } from '../player/stars.js';

/** A path in a box of 24 by 24. */
export const STAR = 'm12 2 3 6.5 7 .9-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-.9z';

export function starsView(count: number, say: Say): TemplateResult {
  const star = (_: unknown, i: number): TemplateResult =>
    html`<svg class=${i < count ? 'earned' : ''} viewBox="0 0 24 24"><path d=${STAR} /></svg>`;
  return html`<span class="stars" role="img" aria-label=${say('starCount', { count })}>
    ${Array.from({ length: MAX_STARS }, star)}
  </span>`;
}

const palette = themed({ gold: ['#f5b81e', '#ffc24b'], 'gold-edge': ['#8a5a00', '#ffc24b'] });

const starStyles = css`
  .frame {
    --gold: var(--default-gold);
    --gold-edge: var(--default-gold-edge);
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
