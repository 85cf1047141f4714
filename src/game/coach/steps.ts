import { type TemplateResult, css, html, nothing } from 'lit';
import { type Board, type Jump, formatJump } from '../../core/rules/board.js';
import { countMoves, holesOf, movesOf } from '../../core/rules/moves.js';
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
  const nameOf = (hole: number): string => board.holes[hole].name;
  const item = (move: Jump[], index: number): TemplateResult =>
    html`<li aria-current=${index === current ? 'step' : nothing}>
      ${holesOf(move).map(nameOf).join(' → ')}
    </li>`;
  return html`<ol class="steps moves" dir="ltr" translate="no">
    ${movesOf(jumps).map(item)}
  </ol>`;
}

export const stepsStyles = css`
  .steps {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.2em, 1fr));
    gap: 2px 0;
    margin: 0;
    padding: 0;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .steps li {
    margin-left: 2em;
    font-weight: 500;
  }
  /* Small, so that a step's number is not taken for a hole's. */
  .steps ::marker {
    font-size: 0.72em;
    font-weight: normal;
  }
  .steps .wrong {
    grid-column: span 2;
    white-space: normal;
  }
  .steps .wrong::after {
    content: ' ✗';
  }
  .steps [aria-current] {
    color: var(--accent);
    font-weight: bold;
    text-decoration: underline;
  }
  .tall .listing {
    max-height: 4.2em;
  }
  .tray > .listing {
    position: relative;
    flex: 0 1 auto;
    min-height: 2.8em;
    overflow: hidden auto;
    padding: 0 4px 6px;
  }
  .moves {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.6em;
    white-space: normal;
  }
`;
