import { type TemplateResult, html, nothing } from 'lit';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../language/translator.js';
import { changingText } from './text.js';

export interface Action {
  label: MessageKey;
  /** The button's `data-action`, where that is not its label. */
  name?: string;
  act: () => unknown;
  /** Shown as unavailable but still focusable, so that focus is never lost. */
  off?: boolean;
  primary?: boolean;
  expanded?: boolean;
  pressed?: boolean;
  /** It changes the game, so the second half of a double tap must never press it. */
  guarded?: boolean;
}

/** An action that does not apply is `false`. */
export type Actions = (Action | false | undefined)[];

/** Strokes in a box of 24 by 24. */
const ARROW_BACK = 'm15 6-6 6 6 6';
const ARROW_ON = 'm9 6 6 6-6 6';
const ICONS: Partial<Record<MessageKey, string>> = {
  undo: 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
  hint: 'm12 3 3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15',
  menu: 'M4 7h16M4 12h16M4 17h16',
  editEmpty: 'M12 5a7 7 0 1 0 .01 0',
  editFill: 'M12 5a7 7 0 1 0 .01 0M12 7a5 5 0 1 0 .01 0M12 9a3 3 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0',
  editRing: 'M12 3a9 9 0 1 0 .01 0M12 7a5 5 0 1 0 .01 0',
  editCancel: 'm6 6 12 12M18 6 6 18',
  editDone: 'm5 13 5 5 9-11',
  first: 'm18 6-6 6 6 6M7 6v12',
  previous: ARROW_BACK,
  previousMonth: ARROW_BACK,
  next: ARROW_ON,
  nextMonth: ARROW_ON,
  last: 'm6 6 6 6-6 6M17 6v12',
};

export function button(action: Action, say: Say): TemplateResult {
  const { label, name = label, act, off, primary, expanded, pressed, guarded } = action;
  const onClick = ({ currentTarget }: Event): void => {
    // Safari does not focus a button that is clicked.
    (currentTarget as HTMLElement).focus({ preventScroll: true });
    if (!off) act();
  };
  return html`<button
    part="button"
    class="${primary ? 'primary' : ''} ${expanded || pressed ? 'active' : ''}"
    data-action=${name}
    ?data-guarded=${guarded}
    aria-disabled=${off || nothing}
    aria-expanded=${expanded ?? nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${onClick}
  >
    ${icon(ICONS[label])}${changingText(say(label))}
  </button>`;
}

/** One that does not apply keeps its place in the list, so that no button takes another's focus. */
export function buttons(actions: Actions, say: Say): unknown[] {
  return actions.map((action) => (action ? button(action, say) : nothing));
}

function icon(path: string | undefined): unknown {
  return path
    ? html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`
    : nothing;
}
