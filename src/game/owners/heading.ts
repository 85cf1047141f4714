import { type TemplateResult, html, nothing } from 'lit';
import { changingText } from '../../platform/ui/text.js';

/** An owner's title and the line under it. A title that `isLive` is spoken when it changes. */
export function headingView(title: string, about: string, { isLive = false } = {}): TemplateResult {
  return html`<header
    slot="above"
    part="heading"
    role="group"
    tabindex="-1"
    aria-labelledby="title about"
  >
    <h2 id="title" aria-live=${isLive ? 'polite' : nothing}>${changingText(title)}</h2>
    <p id="about">${changingText(about)}</p>
  </header>`;
}
