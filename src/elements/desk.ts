import { type TemplateResult, html } from 'lit';
import type { Game } from '../game/game.js';
import { type Recipe, isDaily, readSettings } from '../generator/settings.js';
import type { Say } from '../locales/translator.js';
import { type Action, buttons } from '../view/buttons.js';
import { statusActions, toolbarActions } from '../view/game-controls.js';
import { answerView, helpView, jumpListView, stepsView } from '../view/panels.js';
import { recordsView } from '../view/records.js';
import { field, setupView } from '../view/setup.js';
import { statusText } from '../view/status.js';
import { TypedAnswer } from './answer-box.js';
import type { Session } from './session.js';
import { SetupForm } from './setup-form.js';

export const CONTROL_MODES = ['full', 'play', 'none'] as const;
export type ControlMode = (typeof CONTROL_MODES)[number];

type Panel = 'jumpList' | 'solution' | 'setup' | 'records' | 'howToPlay';

/** The controls under the board, and the little state that is theirs alone. */
export class Desk {
  mode: ControlMode = 'full';
  /** What will happen if the player agrees to clear their run. */
  awaitingConsent: (() => void) | undefined;
  #panel: Panel | undefined;
  #form!: SetupForm;
  readonly #answer = new TypedAnswer();
  readonly #session: Session;
  readonly #changed: () => void;
  readonly #print: () => void;

  constructor(session: Session, changed: () => void, print: () => void) {
    this.#session = session;
    this.#changed = changed;
    this.#print = print;
  }

  resetSetup(page: Recipe): void {
    this.#form = new SetupForm(page, this.#changed);
  }

  status(game: Game, say: Say): string {
    return this.awaitingConsent
      ? say('confirmClear')
      : statusText(
          game,
          { newRecord: this.#session.newRecord, hasButtons: this.mode !== 'none' },
          say,
        );
  }

  toolbar(game: Game, say: Say): TemplateResult | '' {
    if (this.mode === 'none') return '';
    const page = this.#session.page!;
    const onlyPuzzle = this.mode === 'play' && (page.type === 'puzzle' || isDaily(page));
    const newGame = onlyPuzzle ? undefined : () => this.#clearFor(() => this.#session.next());
    return html`<div class="toolbar controls" part="toolbar">
      ${buttons(toolbarActions(game, newGame), say)}
    </div>`;
  }

  /** Everything under the status line. */
  details(game: Game, say: Say): TemplateResult | '' {
    if (this.mode === 'none') return '';
    const { walkthrough, run } = game;
    const tabs = this.#tabs(game);
    const panel = tabs.find((tab) => tab && tab.expanded);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !this.awaitingConsent) return;
      event.preventDefault();
      this.consent(false);
    };
    return html`<div class="actions row controls" @keydown=${onKey}>
        ${
          this.awaitingConsent
            ? html`${buttons(
                [
                  { label: 'confirmYes', act: () => this.consent(true), primary: true },
                  { label: 'confirmNo', act: () => this.consent(false) },
                ],
                say,
              )}`
            : buttons(
                statusActions(game, () => this.#session.next()),
                say,
              )
        }
      </div>
      ${walkthrough?.jumps.length ? stepsView(run.start.board, walkthrough.jumps, walkthrough.step, walkthrough.fault) : ''}
      <div class="tabs row controls">
        ${buttons([...tabs, { label: 'print', act: this.#print }], say)}
      </div>
      ${panel ? html`<div class="panel controls" part="panel" role="group" aria-label=${say(panel.label)}>${this.#panelView(game, say)}</div>` : ''}`;
  }

  #tabs(game: Game): (Action | false)[] {
    const tab = (panel: Panel, label: Action['label'] = panel): Action => ({
      label,
      expanded: panel === this.#panel,
      act: () => {
        this.#panel = panel === this.#panel ? undefined : panel;
        this.#changed();
      },
    });
    return [
      tab('jumpList'),
      tab('solution', game.hintMode === 'off' ? 'checkTab' : 'solution'),
      this.mode === 'full' && tab('setup'),
      this.#session.storage !== 'none' && tab('records'),
      tab('howToPlay'),
    ];
  }

  #panelView(game: Game, say: Say): unknown {
    const session = this.#session;
    switch (this.#panel) {
      case 'jumpList':
        return jumpListView(game, say);
      case 'solution':
        return [
          game.hintMode === 'off' ? '' : this.#coachView(game, say),
          answerView(game, this.#answer, say),
        ];
      case 'setup':
        return setupView(
          this.#form.fields(),
          'startGame',
          () => this.#clearFor(() => session.choose(readSettings(this.#form.settings))),
          say,
        );
      case 'records':
        return recordsView(
          session.records,
          () => {
            session.records.clear();
            this.#changed();
          },
          say,
        );
      default:
        return helpView(game, say);
    }
  }

  #coachView(game: Game, say: Say): TemplateResult {
    const { run } = game;
    const setLive = (live: string | boolean): void => {
      if (live && !run.over) run.hints++;
      this.#session.hintMode = live ? 'live' : 'ask';
    };
    return html`<div class="row">
      ${buttons([{ label: 'showSolution', act: () => game.ask('solution'), off: run.status === 'won' }], say)}
      ${field({ label: 'liveHints', value: game.hintMode === 'live', change: setLive }, say)}
    </div>`;
  }

  /** Asks first if that would clear an unfinished run. */
  #clearFor(action: () => void): void {
    const run = this.#session.game?.run;
    if (!run?.jumps.length || run.over) return action();
    this.awaitingConsent = action;
    this.#changed();
  }

  /** Answers the open question, if there is one. */
  consent(given: boolean): void {
    const action = this.awaitingConsent;
    this.awaitingConsent = undefined;
    this.#changed();
    if (given) action?.();
  }
}
