/** The whole of a sheet's surface: its form, its status, and the paper. */
import { type TemplateResult, html, nothing } from 'lit';
import { DIFFICULTIES } from '../../../engine/difficulty/grading.js';
import { MAX_COUNT_ON_SCREEN, challengeRecipeOf } from '../../../engine/sheets/sheet-recipe.js';
import { type Question, answersView } from '../../../game/player/question.js';
import { setupFields } from '../../../game/setup/setup-fields.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Actions, buttons } from '../../../platform/ui/buttons.js';
import { type Field, type Option, formView } from '../../../platform/ui/form.js';
import { changingText } from '../../../platform/ui/text.js';
import type { SheetController } from '../sheet-controller.js';
import { presentationView } from './presentation.js';
import {
  asksWhoseWork,
  handInView,
  pupilStatus,
  standingView,
  whoseWorkAnswers,
} from './pupil-view.js';

export function sheetView(screen: SheetController, say: Say): TemplateResult {
  const { session, paper, problem, opened, isForPupils } = screen;
  const { state } = session;
  const question = questionAtTop(screen);
  const onScreen = {
    opened: opened?.isPresented || asksWhoseWork(screen) ? undefined : opened?.index,
    controls: (index: number) => challengeControls(screen, index, say),
  };
  const progress =
    state.kind === 'making'
      ? html`<progress aria-hidden="true" max=${2 * state.count} value=${state.done}></progress>`
      : nothing;
  return html`<div class="controls">
      <div part="form">${isForPupils ? nothing : sheetFormView(screen, say)}</div>
      <div class="bar row ${asksWhoseWork(screen) ? 'whose-work' : ''}">
        <p class="status ${problem ? 'problem' : ''}" part="status" role="status">
          ${changingText(statusText(screen, say))}
        </p>
        ${question ? answersView(question, () => screen.closeQuestion(), say) : html`<div class="row">${buttons(sheetActions(screen), say)}</div>`}
        ${progress}
      </div>
      ${paper && opened?.isPresented ? presentationView(screen, say) : nothing}
    </div>
    <div class="paper">${paper && screen.printing.view(paper, say, onScreen)}</div>
    ${isForPupils ? handInView(screen, say) : nothing}`;
}

/** A pupil is asked beside Hand in, where that is on show. */
function questionAtTop(screen: SheetController): Question | undefined {
  return !screen.isForPupils || asksWhoseWork(screen) ? screen.question : undefined;
}

function sheetActions(screen: SheetController): Actions {
  const { session, paper, showsSolutions } = screen;
  const { state, lastSheet } = session;
  if (screen.isForPupils) return asksWhoseWork(screen) ? whoseWorkAnswers(screen) : [];
  if (state.kind === 'error') {
    const canGoBack = lastSheet && !state.isOfSettings;
    return [canGoBack && { label: 'lastSheet', act: () => screen.backToLastSheet() }];
  }
  const off = state.kind !== 'ready';
  return [
    paper?.solutions && {
      label: showsSolutions ? 'hideSolutions' : 'showSolutions',
      act: () => screen.toggleSolutions(),
      off,
    },
    paper && { label: 'present', act: () => screen.open(screen.lastOpened, true), off },
    paper && { label: 'print', act: () => screen.print(), primary: true, off },
  ];
}

function statusText(screen: SheetController, say: Say): string {
  const { session, paper, problem, isForPupils, work } = screen;
  const { state, sheet, form } = session;
  const question = questionAtTop(screen);
  if (question) return say(question.text);
  if (problem) return say(problem.code, problem.values);
  if (state.kind === 'making') {
    const { done, count } = state;
    if (isForPupils) return say('loading');
    return say(done < count ? 'sheetProgress' : 'keyProgress', { step: (done % count) + 1, count });
  }
  if (work?.isStored === false) return say('notSaved');
  if (work && isForPupils) return pupilStatus(work, say);
  const count = paper?.challenges.length ?? 0;
  if (state.kind === 'replacing') return say('sheetProgress', { step: state.index + 1, count });
  if (form?.hasChanged) return say('formChanged');
  if (state.kind === 'ready' && state.replaced !== undefined) {
    return say('replaced', { number: state.replaced + 1 });
  }
  const isFixed = sheet?.recipe.type === 'series' && sheet.recipe.challenge.type !== 'random';
  const ready = say('sheetReady', { count });
  const recipe = sheet && challengeRecipeOf(sheet.recipe);
  const looksLikeAWeek = recipe?.type === 'random' && recipe.difficulty === 'weekday' && count > 1;
  if (looksLikeAWeek) return `${say('notTheWeek')} ${ready}`;
  return isFixed ? `${say('sheetOfOne')} ${ready}` : ready;
}

function sheetFormView(screen: SheetController, say: Say): unknown {
  const { form } = screen.session;
  if (!form) return nothing;
  if (screen.isFormFolded) {
    const unfold = {
      label: 'otherChallenges',
      expanded: false,
      act: () => screen.unfoldForm(),
    } as const;
    return html`<div class="fields">${buttons([unfold], say)}</div>`;
  }
  const counts = Array.from({ length: MAX_COUNT_ON_SCREEN }, (_, i): Option => {
    const count = i + 1;
    return { value: `${count}`, label: 'number', values: { count } };
  });
  const count: Field = {
    kind: 'list',
    label: 'count',
    value: `${form.count}`,
    change: (value) => form.chooseCount(Number(value)),
    options: counts,
    off: !form.setup.pegs,
  };
  const [board, size, difficulty, ...rest] = setupFields(form.setup, [...DIFFICULTIES, 'rising']);
  const fields = [board, size, difficulty, count, ...rest];
  return formView(fields, { label: 'makeSheet', act: () => screen.makeSheet() }, say);
}

function challengeControls(screen: SheetController, index: number, say: Say): TemplateResult {
  const { opened, session } = screen;
  if (asksWhoseWork(screen)) {
    const standing = standingView(screen.work!.challenges[index], `standing-${index + 1}`, say);
    return html`<div class="under">${standing}</div>`;
  }
  const game = opened?.index === index && !opened.isPresented ? opened.game : undefined;
  const isRandom = challengeRecipeOf(session.sheet!.recipe)?.type === 'random';
  const standing = screen.isForPupils && !game && `standing-${index + 1}`;
  const actions: Actions = game
    ? [{ label: 'closeChallenge', act: () => screen.close() }]
    : [
        {
          label: 'saveSvg',
          act: () => screen.printing.saveSvg(screen.paper!, index, say),
          guarded: true,
        },
        isRandom && {
          label: 'replace',
          name: `replace-${index + 1}`,
          act: () => screen.replace(index),
          off: session.state.kind !== 'ready',
          guarded: true,
        },
      ];
  return html`<button
      class="pick"
      part="button"
      data-action="play-${index + 1}"
      aria-label=${say('playChallenge', { number: index + 1 })}
      aria-describedby=${standing || nothing}
      @click=${() => screen.open(index, false)}
    ></button>
    ${game ?? nothing}
    <div class="under" role="group" aria-label=${say('challenge', { number: index + 1 })}>
      ${standing ? standingView(screen.work!.challenges[index], standing, say) : buttons(actions, say)}
    </div>`;
}
