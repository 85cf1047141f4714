import { type TemplateResult, html, nothing } from 'lit';
import type { Fault } from '../check/marking.js';
import { type Board, type Jump, formatJump } from '../rules/board.js';

/** Numbered jumps, the same on screen and on paper. A typed answer's bad jump comes last. */
export function stepsView(
  board: Board,
  jumps: readonly Jump[],
  current?: number,
  fault?: Fault,
): TemplateResult {
  const currentIf = (index: number): unknown => (index === current ? 'step' : nothing);
  const item = (jump: Jump, index: number): TemplateResult =>
    html`<li aria-current=${currentIf(index)}>${formatJump(board, jump)}</li>`;
  const badItem = ({ from, to, quote }: Fault): TemplateResult =>
    html`<li class="wrong" aria-current=${currentIf(jumps.length)}>
      <s>${from && to ? `${from} → ${to}` : quote}</s>
    </li>`;
  return html`<ol class="steps" dir="ltr" translate="no">
    ${jumps.map(item)}${fault?.quote ? badItem(fault) : nothing}
  </ol>`;
}
