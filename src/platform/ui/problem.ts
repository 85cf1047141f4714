import { type TemplateResult, html } from 'lit';
import type { Problem } from '../../core/problem.js';
import type { Say } from '../language/translator.js';
import { type Action, buttons } from './buttons.js';
import { changingText } from './text.js';

/** A message that stands in for a whole element. */
export function messageView(text: string): TemplateResult {
  return html`<p class="error" part="status" role="status">${changingText(text)}</p>`;
}

export function problemView(
  { problem, wayOut }: { problem: Problem; wayOut?: Action },
  say: Say,
): TemplateResult {
  return html`<div class="trouble">
    ${messageView(say(problem.code, problem.values))}${buttons([wayOut], say)}
  </div>`;
}
