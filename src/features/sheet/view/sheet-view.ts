/** The whole of a sheet's surface: its form, its status, and the paper. */
import { type TemplateResult, html, nothing } from 'lit';
import type { Problem } from '../../../core/problem.js';
import { DIFFICULTIES } from '../../../engine/difficulty/grading.js';
import { MAX_COUNT_ON_SCREEN, challengeRecipeOf } from '../../../engine/sheets/sheet-recipe.js';
import type { Paper, PrintingPart } from '../../../game/parts/printing.js';
import { setupFields } from '../../../game/setup/setup-fields.js';
import { CONFIRMATION_TEXTS, confirmationView } from '../../../game/view/confirmation.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Actions, buttons } from '../../../platform/ui/buttons.js';
import { type Field, type Option, formView } from '../../../platform/ui/form.js';
import { changingText } from '../../../platform/ui/text.js';
import type { SheetSession } from '../sheet-session.js';
import { presentationView } from './presentation.js';

export interface OpenChallenge {
  readonly index: number;
  readonly game: Element;
  /** Whether it fills the screen, or stands in its place on the sheet. */
  readonly isPresented: boolean;
}

/** What the sheet's view draws from, and acts through. */
export interface SheetScreen {
  readonly session: SheetSession;
  readonly paper: Paper | undefined;
  /** It has come whenever there is a paper. */
  readonly printing: PrintingPart;
  readonly problem: Problem | undefined;
  readonly showsSolutions: boolean;
  /** Whether the player is being asked before new challenges clear their games. */
  readonly isConfirming: boolean;
  readonly opened: OpenChallenge | undefined;
  /** Present goes on from this challenge. */
  readonly lastOpened: number;
  readonly isFormFolded: boolean;
  unfoldForm(): void;
  makeSheet(): void;
  replace(index: number): void;
  backToLastSheet(): void;
  confirm(): void;
  decline(): void;
  dismissConfirmation(): void;
  toggleSolutions(): void;
  open(index: number, isPresented: boolean): void;
  close(): void;
  saveSvg(index: number): void;
  print(): void;
}

export function sheetView(screen: SheetScreen, say: Say): TemplateResult {
  const { session, paper, problem, opened, isConfirming } = screen;
  const { state } = session;
  const onScreen = {
    opened: opened?.isPresented ? undefined : opened?.index,
    controls: (index: number) => challengeControls(screen, index, say),
  };
  const progress =
    state.kind === 'making'
      ? html`<progress aria-hidden="true" max=${2 * state.count} value=${state.done}></progress>`
      : nothing;
  return html`<div class="controls">
      ${sheetFormView(screen, say)}
      <div class="bar row">
        <p class="status ${problem ? 'error' : ''}" part="status" role="status">
          ${changingText(statusText(screen, say))}
        </p>
        ${isConfirming ? confirmationView('clearRun', screen, say) : html`<div class="row">${buttons(sheetActions(screen), say)}</div>`}
        ${progress}
      </div>
      ${paper && opened?.isPresented ? presentationView(screen, paper, opened, say) : nothing}
    </div>
    <div class="paper">${paper && screen.printing.view(paper, say, onScreen)}</div>`;
}

function sheetActions(screen: SheetScreen): Actions {
  const { session, paper, showsSolutions } = screen;
  const { state, lastSheet } = session;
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

function statusText({ session, paper, problem, isConfirming }: SheetScreen, say: Say): string {
  const { state, sheet, form } = session;
  if (isConfirming) return say(CONFIRMATION_TEXTS.clearRun.question);
  if (problem) return say(problem.code, problem.values);
  if (state.kind === 'making') {
    const { done, count } = state;
    return say(done < count ? 'sheetProgress' : 'keyProgress', { step: (done % count) + 1, count });
  }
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

function sheetFormView(screen: SheetScreen, say: Say): unknown {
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

function challengeControls(screen: SheetScreen, index: number, say: Say): TemplateResult {
  const { opened, session } = screen;
  const game = opened?.index === index && !opened.isPresented ? opened.game : undefined;
  const isRandom = challengeRecipeOf(session.sheet!.recipe)?.type === 'random';
  const actions: Actions = game
    ? [{ label: 'closeChallenge', act: () => screen.close() }]
    : [
        { label: 'saveSvg', act: () => screen.saveSvg(index), guarded: true },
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
      @click=${() => screen.open(index, false)}
    ></button>
    ${game ?? nothing}
    <div class="under" role="group" aria-label=${say('challenge', { number: index + 1 })}>
      ${buttons(actions, say)}
    </div>`;
}
