import { type TemplateResult, css, html } from 'lit';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../../platform/language/translator.js';
import { CLOSE, button, onEscape } from '../../platform/ui/buttons.js';
import { changingText } from '../../platform/ui/text.js';

interface Frame {
  label: MessageKey;
  /** A class of its own. */
  name?: string;
  close(): void;
}

/** What a feature opens under the board. Escape closes it. */
export function panelFrame(
  { label, name = '', close }: Frame,
  content: unknown,
  say: Say,
): TemplateResult {
  const heading = html`<div class="panel-heading">
    <b>${changingText(say(label))}</b
    >${button({ label: 'closePanel', look: 'icon', icon: CLOSE, act: close }, say)}
  </div>`;
  return html`<div
    class="panel controls ${name}"
    part="panel"
    role="group"
    tabindex="-1"
    aria-label=${say(label)}
    @keydown=${onEscape(close)}
  >
    ${heading}${content}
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
  }
  .panel-heading b {
    font-size: 1.07em;
  }
  /* The board makes room, and stays in sight. */
  .frame.tall.with-panel {
    grid-template-rows: auto minmax(22%, 1fr) fit-content(100%);
  }
  .with-panel .below {
    overflow: hidden;
  }
  .with-panel [name='lede'] {
    display: none !important;
  }
  .tray > .panel {
    position: relative;
    flex: 0 1 auto;
    min-height: 2.8em;
    overflow: hidden auto;
  }
  .wide .tray > .panel {
    flex-grow: 99;
  }
`;
