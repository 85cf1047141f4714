import { type TemplateResult, html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { type Jump, formatJump } from '../../../core/rules/board.js';
import type { JumpMark } from '../../../engine/review/review.js';
import type { Say } from '../../../platform/language/translator.js';
import { rowLength } from '../../../platform/ui/text.js';
import type { GameReview } from '../game-review.js';
import { MARK_NAMES } from './jumps.js';

/** Paths in a box of 24 by 24. The first two are shapes of a shared result. */
const SHAPES: Record<JumpMark, string> = {
  best: 'M12 5a7 7 0 1 0 .01 0z',
  slow: 'm12 3 9 9-9 9-9-9z',
  wins: 'M12 7a5 5 0 1 0 .01 0z',
  loses: 'm5 5 14 14M19 5 5 19',
  lost: 'M8 12h8',
  unknown: 'M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 19v.01',
};

const LONGEST_ROW = 14;
const STEPS_BY_KEY: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Each jump by its shape. It is one tab stop, and the arrow keys move along it. */
export function jumpStripView(
  { run, jumps, shown }: GameReview,
  choose: (index: number) => void,
  say: Say,
): TemplateResult {
  const item = (jump: Jump, index: number): TemplateResult => {
    const mark = jumps[index]?.mark;
    const verdict = say(mark ? MARK_NAMES[mark] : 'thinking');
    const name = `${say('jumpIs', { step: index + 1, mark: verdict })} ${formatJump(run.start.board, jump)}`;
    return html`<button
      data-action="jump-${index + 1}"
      data-mark=${mark ?? nothing}
      tabindex=${index === (shown ?? 0) ? 0 : -1}
      aria-label=${name}
      aria-current=${index === shown ? 'step' : nothing}
      @click=${() => choose(index)}
      ${ref(index === shown ? bringIntoView : undefined)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${mark ? SHAPES[mark] : ''} /></svg>
      ${index + 1}
    </button>`;
  };
  return html`<div
    class="jump-strip"
    role="group"
    tabindex="-1"
    data-first
    .style=${`--columns:${rowLength(run.jumps.length, LONGEST_ROW)}`}
    dir="ltr"
    translate="no"
    aria-label=${say('review')}
    @keydown=${onKey}
  >
    ${run.jumps.map(item)}
  </div>`;
}

/** Where the strip is one row, it scrolls. The page must not. */
function bringIntoView(jump: Element | undefined): void {
  if (!(jump instanceof HTMLElement)) return;
  queueMicrotask(() => {
    const strip = jump.parentElement!;
    const left = jump.offsetLeft - strip.scrollLeft;
    // A jump that is in sight stays under the finger.
    if (left < 0 || left + jump.offsetWidth > strip.clientWidth)
      strip.scrollLeft = jump.offsetLeft - (strip.clientWidth - jump.offsetWidth) / 2;
  });
}

function onKey(event: KeyboardEvent): void {
  const step = STEPS_BY_KEY[event.key];
  if (!step || event.altKey || event.metaKey) return;
  const all = [...(event.currentTarget as Element).querySelectorAll('button')];
  const next = all[all.findIndex(({ tabIndex }) => tabIndex === 0) + step];
  next?.focus();
  next?.click();
  event.preventDefault();
}
