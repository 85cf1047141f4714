import { type TemplateResult, html, nothing } from 'lit';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../../platform/language/translator.js';
import { button, onEscape } from '../../platform/ui/buttons.js';
import { changingText } from '../../platform/ui/text.js';

interface Frame {
  label: MessageKey;
  hasHeading: boolean;
  /** A class of its own. */
  name?: string;
  close(): void;
}

/** What a feature opens under the board. Escape closes it. */
export function panelFrame(
  { label, hasHeading, name = '', close }: Frame,
  content: unknown,
  say: Say,
): TemplateResult {
  const heading = html`<div class="panel-heading">
    <b>${changingText(say(label))}</b>${button({ label: 'closePanel', act: close }, say)}
  </div>`;
  return html`<div
    class="panel controls ${name}"
    part="panel"
    role="group"
    tabindex="-1"
    aria-label=${say(label)}
    @keydown=${onEscape(close)}
  >
    ${hasHeading ? heading : nothing}${content}
  </div>`;
}
