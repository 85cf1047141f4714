import { type TemplateResult, css, html, nothing } from 'lit';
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

export const panelStyles = css`
  .panel {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    grid-auto-rows: max-content;
    padding: 0 4px 6px;
    scroll-padding-top: 50px;
    /* A shadow at its foot shows while there is more to scroll to. */
    background:
      linear-gradient(transparent, var(--surface) 50%) bottom / 100% 28px no-repeat local,
      linear-gradient(transparent, var(--line)) bottom / 100% 14px no-repeat;
  }
  .panel:focus-visible {
    outline: 0;
  }
  .panel-heading {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    border-bottom: 1px solid var(--line);
  }
  .panel-heading button {
    border-color: transparent;
    background: none;
    color: var(--accent);
    outline-offset: -3px;
  }
`;
