/** The whole of a sheet's surface: its form, its status, and the paper. */
import { type TemplateResult, html, nothing } from 'lit';
import { DIFFICULTIES } from '../generator/grading.js';
import { MAX_COUNT } from '../generator/settings.js';
import type { Say } from '../locales/translator.js';
import type { Problem } from '../rules/problem.js';
import type { SheetSession } from '../session/sheet-session.js';
import { type Actions, button, buttons } from './buttons.js';
import { CONFIRMATION_TEXTS, confirmationView } from './confirmation.js';
import { type Field, type Option, formView } from './form.js';
import { type Paper, paperView } from './paper.js';
import { setupFields } from './setup.js';
import { changingText } from './text.js';

/** What the sheet's view draws from, and acts through. */
export interface SheetScreen {
  readonly session: SheetSession;
  readonly paper: Paper | undefined;
  readonly problem: Problem | undefined;
  readonly showsSolutions: boolean;
  /** Whether the player is being asked before a new sheet clears their games. */
  readonly isConfirming: boolean;
  /** The game of the challenge that is open. */
  readonly opened: { index: number; game: Element } | undefined;
  makeSheet(): void;
  confirm(): void;
  decline(): void;
  dismissConfirmation(): void;
  toggleSolutions(): void;
  toggleChallenge(index: number): void;
  saveSvg(index: number): void;
  print(): void;
}

export function sheetView(screen: SheetScreen, say: Say): TemplateResult {
  const { session, paper, problem, showsSolutions, isConfirming } = screen;
  const { state } = session;
  const actions: Actions = [
    paper?.solutions && {
      label: showsSolutions ? 'hideSolutions' : 'showSolutions',
      act: () => screen.toggleSolutions(),
    },
    paper && { label: 'print', act: () => screen.print(), primary: true },
  ];
  const onScreen = {
    opened: screen.opened?.index,
    controls: (index: number) => challengeControls(screen, index, say),
  };
  const progress =
    state.kind === 'making'
      ? html`<progress aria-hidden="true" max=${state.count} value=${state.done}></progress>`
      : nothing;
  return html`<div class="controls">
      ${sheetFormView(screen, say)}
      <div class="bar row">
        <p class="status ${problem ? 'error' : ''}" part="status" role="status">
          ${changingText(statusText(screen, say))}
        </p>
        ${isConfirming ? confirmationView('clearRun', screen, say) : buttons(actions, say)}
        ${progress}
      </div>
    </div>
    <div class="paper">${paper && paperView(paper, say, onScreen)}</div>`;
}

function statusText({ session, paper, problem, isConfirming }: SheetScreen, say: Say): string {
  const { state } = session;
  if (isConfirming) return say(CONFIRMATION_TEXTS.clearRun.question);
  if (problem) return say(problem.code, problem.values);
  if (state.kind !== 'making') return say('sheetReady', { count: paper?.challenges.length ?? 0 });
  return say('sheetProgress', { step: Math.min(state.done + 1, state.count), count: state.count });
}

function sheetFormView(screen: SheetScreen, say: Say): unknown {
  const { session } = screen;
  if (!session.form) return nothing;
  const counts = Array.from({ length: MAX_COUNT }, (_, i): Option => {
    const count = i + 1;
    return { value: `${count}`, label: 'number', values: { count } };
  });
  const count: Field = {
    kind: 'list',
    label: 'count',
    value: `${session.chosenCount}`,
    change: (value) => session.chooseCount(Number(value)),
    options: counts,
  };
  const [board, size, difficulty, ...rest] = setupFields(session.form, [...DIFFICULTIES, 'rising']);
  const fields = [board, size, difficulty, count, ...rest];
  return formView(fields, { label: 'makeSheet', act: () => screen.makeSheet() }, say);
}

function challengeControls(screen: SheetScreen, index: number, say: Say): TemplateResult {
  const game = screen.opened?.index === index ? screen.opened.game : undefined;
  const toggle = (): void => screen.toggleChallenge(index);
  const below = game
    ? button({ label: 'closeChallenge', act: toggle }, say)
    : button({ label: 'saveSvg', act: () => screen.saveSvg(index), guarded: true }, say);
  return html`<button
      class="pick"
      part="button"
      data-action="play-${index + 1}"
      aria-label=${say('playChallenge', { number: index + 1 })}
      @click=${toggle}
    ></button>
    ${game ?? nothing}${below}`;
}
