import { type TemplateResult, html, nothing } from 'lit';
import { type Board, type Jump, formatJump } from '../../core/rules/board.js';
import { countMoves, movesOf } from '../../core/rules/moves.js';
import type { Fault } from '../../engine/check/fault.js';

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

/** Numbered moves, each a chain of the holes that one peg visits. `played` counts jumps. */
export function movesView(board: Board, jumps: readonly Jump[], played: number): TemplateResult {
  const current = played < jumps.length ? countMoves(jumps.slice(0, played + 1)) - 1 : undefined;
  const item = (move: Jump[], index: number): TemplateResult => {
    const holes = [move[0].from, ...move.map(({ to }) => to)];
    return html`<li aria-current=${index === current ? 'step' : nothing}>
      ${holes.map((hole) => board.holes[hole].name).join(' → ')}
    </li>`;
  };
  return html`<ol class="steps moves" dir="ltr" translate="no">
    ${movesOf(jumps).map(item)}
  </ol>`;
}
