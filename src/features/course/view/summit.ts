/** What is made of the full board, won unaided. */
import { type TemplateResult, html } from 'lit';
import { circles, geometry } from '../../../board/geometry.js';
import { namedBoard } from '../../../core/rules/named-boards.js';
import type { Say } from '../../../platform/language/translator.js';

/** One piece for each peg that was taken. */
const PIECES = 31;
const GOLDEN_RATIO = 0.618;

/** The board in gold, with its one peg, on a ribbon. */
export function medal(say: Say): TemplateResult {
  const { points } = geometry(namedBoard('english'));
  return html`<svg
    class="medal"
    viewBox="-260 -260 1120 1400"
    role="img"
    aria-label=${say('summitMedal')}
  >
    <path
      d="M40 700-90 1080l170-30 100 80 120-350 120 350 100-80 170 30L560 700z"
      .style=${'fill:var(--accent)'}
    />
    <circle
      cx="300"
      cy="300"
      r="520"
      stroke-width="40"
      .style=${'fill:var(--gold);stroke:var(--gold-edge)'}
    />
    <g .style=${'fill:var(--surface);stroke:var(--surface)'}>
      <circle cx="300" cy="300" r="430" fill="none" stroke-width="22" />
      <path d=${circles(points, 20)} />
      <circle cx="300" cy="300" r="62" />
    </g>
  </svg>`;
}

export function confetti(): TemplateResult {
  // Multiples of the golden ratio scatter evenly, and the same way at every redraw.
  const piece = (_: unknown, i: number): TemplateResult =>
    html`<i
      .style=${`left:${((i * GOLDEN_RATIO) % 1) * 96}%;animation-delay:${300 + i * 70}ms`}
    ></i>`;
  return html`<div class="confetti" slot="above">${Array.from({ length: PIECES }, piece)}</div>`;
}
