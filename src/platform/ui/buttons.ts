import { type TemplateResult, html, nothing } from 'lit';
import type { Values } from '../../core/texts/format.js';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../language/translator.js';
import { changingText } from './text.js';

export interface Action {
  label: MessageKey;
  values?: Values;
  /** The button's `data-action`, where that is not its label. */
  name?: string;
  /** Strokes in a box of 24 by 24. */
  icon?: string;
  act: () => unknown;
  /** Shown as unavailable but still focusable, so that focus is never lost. */
  off?: boolean;
  primary?: boolean;
  /** A `link` is a quiet way on. An `icon` has its label only spoken, and as a tooltip. */
  look?: 'link' | 'icon';
  expanded?: boolean;
  pressed?: boolean;
  /** It changes the game, so the second half of a double tap must never press it. */
  guarded?: boolean;
}

/** An action that does not apply is `false`. */
export type Actions = (Action | false | undefined)[];

export const CLOSE = 'm6 6 12 12M18 6 6 18';
export const ARROW_BACK = 'm15 6-6 6 6 6';
export const ARROW_ON = 'm9 6 6 6-6 6';

export function button(action: Action, say: Say): TemplateResult {
  const { label, name = label, act, off, primary, expanded, pressed, guarded, look } = action;
  const onClick = ({ currentTarget }: Event): void => {
    // Safari does not focus a button that is clicked.
    (currentTarget as HTMLElement).focus({ preventScroll: true });
    if (!off) act();
  };
  return html`<button
    part="button"
    class="${primary ? 'primary' : (look ?? '')} ${expanded || pressed ? 'active' : ''}"
    data-action=${name}
    ?data-guarded=${guarded}
    title=${look === 'icon' ? say(label) : nothing}
    aria-disabled=${off || nothing}
    aria-expanded=${expanded ?? nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${onClick}
  >
    ${iconView(action.icon)}${changingText(say(label, action.values))}
  </button>`;
}

/** One that does not apply keeps its place in the list, so that no button takes another's focus. */
export function buttons(actions: Actions, say: Say): unknown[] {
  return actions.map((action) => (action ? button(action, say) : nothing));
}

function iconView(path: string | undefined): unknown {
  return path
    ? html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`
    : nothing;
}

/** A listener for `keydown`. */
export function onEscape(close: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  };
}
