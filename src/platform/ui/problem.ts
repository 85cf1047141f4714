import { type TemplateResult, html } from 'lit';
import type { Say } from '../language/translator.js';
import type { Problem } from '../../core/problem.js';
import { changingText } from './text.js';

/** A message that stands in for a whole element. */
export function messageView(text: string): TemplateResult {
  return html`<p class="error" part="status" role="status">${changingText(text)}</p>`;
}

export function problemView({ code, values }: Problem, say: Say): TemplateResult {
  return messageView(say(code, values));
}
