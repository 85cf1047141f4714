/** What pupils have in place of the teacher's controls. */
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_NAME_LENGTH, tidyName } from '../../../engine/sheets/hand-in.js';
import { type Question, answersView } from '../../../game/player/question.js';
import { resultOf } from '../../../game/progress/result.js';
import { resultText } from '../../../game/result/names.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Actions, buttons } from '../../../platform/ui/buttons.js';
import { changingText, textToCopy } from '../../../platform/ui/text.js';
import type { ChallengeWork } from '../classwork/challenge-work.js';
import type { SheetWork } from '../classwork/sheet-work.js';
import type { SheetController } from '../sheet-controller.js';

export const NEXT_PUPIL: Omit<Question, 'proceed'> = {
  text: 'confirmNextPupil',
  yes: 'confirmYes',
  no: 'keepIt',
};

/** Nobody plays on or hands in until they have said whose work is on the tablet. */
export function asksWhoseWork({ isForPupils, work }: SheetController): boolean {
  return isForPupils && !!work?.isUnclaimed;
}

export function whoseWorkAnswers(screen: SheetController): Actions {
  return [
    { label: 'myWork', act: () => screen.claimWork(), primary: true, guarded: true },
    { label: 'notMyWork', name: 'nextPupil', act: () => screen.nextPupil(), guarded: true },
  ];
}

export function pupilStatus(work: SheetWork, say: Say): string {
  const name = tidyName(work.name);
  if (work.isUnclaimed) return say(name ? 'isThisWorkOf' : 'isThisYourWork', { name });
  const values = { won: work.wonCount, count: work.challenges.length };
  if (!work.isBegun) return say('sheetReady', values);
  return say(values.won === values.count ? 'allWon' : 'someWon', values);
}

/** Under each challenge. */
export function standingView(
  { status, shownRun }: ChallengeWork,
  id: string,
  say: Say,
): TemplateResult {
  const text =
    status === 'won' ? resultText(resultOf({ run: shownRun, par: null }), say) : say(status);
  return html`<p id=${id} class="standing ${status}">${changingText(text)}</p>`;
}

export function handInView(screen: SheetController, say: Say): unknown {
  const { work, paper, handInForm: form, question } = screen;
  if (!work || !paper?.code || work.isUnclaimed) return nothing;
  const handedIn = form.handedIn(paper.code, work);
  const note: MessageKey | undefined =
    question?.text ??
    (form.lacksName(work)
      ? 'nameFirst'
      : handedIn && (handedIn.isCopied ? 'workCopied' : 'copyWorkByHand'));
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !event.isComposing) screen.handIn();
  };
  const actions: Actions = [
    { label: 'handIn', act: () => screen.handIn(), primary: true, guarded: true },
    {
      label: 'nextPupil',
      act: () => screen.nextPupil(),
      off: !work.isBegun && !work.name,
      guarded: true,
    },
  ];
  return html`<div
    class="hand-in controls ${question ? 'asking' : ''}"
    role="group"
    aria-label=${say('handIn')}
  >
    <label>
      ${say('yourName')}
      <input
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        enterkeyhint="done"
        maxlength=${MAX_NAME_LENGTH}
        aria-invalid=${form.lacksName(work)}
        .value=${live(work.name)}
        @input=${({ target }: Event) => screen.typeName((target as HTMLInputElement).value)}
        @keydown=${onKey}
      />
    </label>
    ${question ? answersView(question, () => screen.closeQuestion(), say) : html`<div class="row">${buttons(actions, say)}</div>`}
    <p class="outcome" role="status">${changingText(note ? say(note) : '')}</p>
    ${handedIn && !question ? textToCopy(say('yourWork'), handedIn.text) : nothing}
  </div>`;
}
