import { type TemplateResult, html } from 'lit';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../../platform/language/translator.js';
import { type Actions, buttons, onEscape } from '../../platform/ui/buttons.js';

/** A question to the person, before something is lost. */
export interface Question {
  readonly text: MessageKey;
  readonly yes: MessageKey;
  readonly no: MessageKey;
  proceed(): void;
  decline?(): void;
}

export const CLEAR_RUN = { text: 'confirmClear', yes: 'confirmYes', no: 'confirmNo' } as const;

/** The two answers. The question itself is in the status line. Escape closes it without one. */
export function answersView(question: Question, close: () => void, say: Say): TemplateResult {
  const answer = (act: (() => void) | undefined) => (): void => {
    close();
    act?.();
  };
  const answers: Actions = [
    {
      label: question.yes,
      name: 'confirmYes',
      act: answer(question.proceed),
      primary: true,
      guarded: true,
    },
    { label: question.no, name: 'confirmNo', act: answer(question.decline) },
  ];
  return html`<div id="actions" class="actions answers row controls" @keydown=${onEscape(close)}>
    ${buttons(answers, say)}
  </div>`;
}
