import { type TemplateResult, html } from 'lit';
import { MAX_STARS } from '../player/stars.js';
import type { Say } from '../../platform/language/translator.js';

/** A path in a box of 24 by 24. */
export const STAR = 'm12 2 3 6.5 7 .9-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-.9z';

export function starsView(count: number, say: Say): TemplateResult {
  const star = (_: unknown, i: number): TemplateResult =>
    html`<svg class=${i < count ? 'earned' : ''} viewBox="0 0 24 24"><path d=${STAR} /></svg>`;
  return html`<span class="stars" role="img" aria-label=${say('starCount', { count })}>
    ${Array.from({ length: MAX_STARS }, star)}
  </span>`;
}
