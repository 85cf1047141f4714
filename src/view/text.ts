import { type TemplateResult, html } from 'lit';

/** For a few words that must stay on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(' ', '\u00a0');
}

/**
 * A text that is replaced whole when it changes. A browser that translates the page swaps text
 * nodes for its own, and Lit would go on writing to the ones that are gone.
 */
export function changingText(text: string): TemplateResult {
  return html`<span .textContent=${text}></span>`;
}
