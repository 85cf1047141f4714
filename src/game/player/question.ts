import { type TemplateResult, html } from 'lit';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../../platform/language/translator.js';
import { buttons } from '../../platform/ui/buttons.js';
import type { Confirmation } from '../session/confirmation.js';

export interface QuestionTexts {
  question: MessageKey;
  yes: MessageKey;
  no: MessageKey;
}

export const CONFIRMATION_TEXTS: Record<Confirmation['about'], QuestionTexts> = {
  clearRun: { question: 'confirmClear', yes: 'confirmYes', no: 'confirmNo' },
  clearWin: { question: 'confirmReplay', yes: 'confirmYes', no: 'keepIt' },
  clearRecords: { question: 'confirmClearRecords', yes: 'clearThem', no: 'keepThem' },
  dropDraft: { question: 'confirmDropDraft', yes: 'clearThem', no: 'keepThem' },
  resumeSave: { question: 'confirmResume', yes: 'openSave', no: 'confirmNo' },
};

interface Answerable {
  confirm(): void;
  decline(): void;
  /** Withdraws the question without an answer. */
  dismissConfirmation(): void;
}

/** The two answers. The question itself is in the status line. */
export function confirmationView(
  { yes, no }: QuestionTexts,
  asker: Answerable,
  say: Say,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    asker.dismissConfirmation();
  };
  const answers = [
    { label: yes, name: 'confirmYes', act: () => asker.confirm(), primary: true, guarded: true },
    { label: no, name: 'confirmNo', act: () => asker.decline() },
  ];
  return html`<div id="actions" class="actions row controls" @keydown=${onKey}>
    ${buttons(answers, say)}
  </div>`;
}
