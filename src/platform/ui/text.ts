import { type ElementPart, type TemplateResult, html, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';

/** For a few words that must stay on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(' ', '\u00a0');
}

/** For a text that is written to stand within a sentence. A `::first-letter` is slow to lay out. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

class OwnText extends Directive {
  readonly #node = new Text();
  #text: string | undefined;

  render: (text: string) => unknown = () => nothing;

  override update({ element }: ElementPart, [text]: [string]): unknown {
    if (text === this.#text) return nothing;
    this.#text = text;
    this.#node.data = text;
    const isIntact = element.firstChild === this.#node && element.lastChild === this.#node;
    if (!isIntact) element.replaceChildren(this.#node);
    return nothing;
  }
}

/**
 * Makes a text the whole of an element's content. A browser that translates the page swaps text
 * nodes for its own, and Lit would go on writing to the ones that are gone.
 */
export const ownText = directive(OwnText);

export function changingText(text: string): TemplateResult {
  return html`<span ${ownText(text)}></span>`;
}

/** A text that the browser would not copy. It is selected when it gets the focus. */
export function textToCopy(label: string, text: string): TemplateResult {
  const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return html`<label class="by-hand">
    ${label}<textarea readonly rows="4" dir="auto" .value=${text} @focus=${selectAll}></textarea>
  </label>`;
}

/** How long each row is when so many items fill as few rows as they can, and those evenly. */
export function rowLength(count: number, longest: number): number {
  return Math.ceil(count / Math.ceil(count / longest));
}
