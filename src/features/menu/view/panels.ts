import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { openJumps } from '../../../game/model/play-state.js';
import type { MessageKey } from '../../../locales/en.js';
import { type Jump, formatJump, nameJump } from '../../../core/rules/board.js';
import { legalJumps } from '../../../core/rules/position.js';
import type { Panel } from '../../../game/element/controls.js';
import { type Action, button, buttons } from '../../../platform/ui/buttons.js';
import { formView } from '../../../platform/ui/form.js';
import type { GameScreen } from '../../../game/view/game-screen.js';
import { howToPlayView } from './how-to-play.js';
import { menuView, offeredPanels } from './menu.js';
import { recordsView } from './records.js';
import { setupFields } from '../../../game/setup/setup-fields.js';
import { changingText } from '../../../platform/ui/text.js';

const PANEL_VIEWS: Record<Panel, (screen: GameScreen) => unknown> = {
  menu: menuView,
  jumpList: jumpListView,
  solution: (screen) => [showSolutionView(screen), answerView(screen)],
  setup: setupView,
  records: recordsView,
  howToPlay: howToPlayView,
};

/** The panel that is open, if the page's settings still offer it. */
export function openPanel(screen: GameScreen): { panel: Panel; label: MessageKey } | undefined {
  const { panel, editor } = screen.controls;
  if (!panel || editor) return undefined;
  const label = panel === 'menu' ? panel : offeredPanels(screen).get(panel);
  return label && { panel, label };
}

export function panelView(screen: GameScreen): unknown {
  const { controls, say } = screen;
  const open = openPanel(screen);
  if (!open) return nothing;
  const close = (): void => controls.open();
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  };
  const heading = html`<div class="panel-heading">
    <b>${changingText(say(open.label))}</b>${button({ label: 'closePanel', act: close }, say)}
  </div>`;
  return html`<div
    class="panel controls"
    part="panel"
    role="group"
    tabindex="-1"
    aria-label=${say(open.label)}
    @keydown=${onKey}
  >
    ${open.panel === 'menu' ? nothing : heading}${PANEL_VIEWS[open.panel](screen)}
  </div>`;
}

/** A whole second way to play. */
function jumpListView({ session, game, say }: GameScreen): TemplateResult {
  const { board } = game.state.run.start;
  const jumps = openJumps(game.state);
  if (!jumps.length) return html`<p>${say('noChoices')}</p>`;
  const item = (jump: Jump): TemplateResult =>
    html`<li>
      <button
        part="button"
        dir="ltr"
        data-action="jump-${jump.from}-${jump.to}"
        data-guarded
        @click=${() => session.act((one) => one.jump(jump.from, jump.to))}
      >
        ${formatJump(board, jump)}
      </button>
    </li>`;
  return html`<ul class="row" translate="no">
    ${jumps.map(item)}
  </ul>`;
}

function showSolutionView({ session, game, controls, say }: GameScreen): unknown {
  const { run, hintMode } = game.state;
  if (hintMode === 'off') return nothing;
  const showSolution: Action = {
    label: 'showSolution',
    act() {
      controls.open();
      void session.act((one) => one.ask('solution'));
    },
    off: run.status === 'won',
    guarded: true,
  };
  return button(showSolution, say);
}

function answerView({ session, game, controls, commands, say }: GameScreen): TemplateResult {
  const { start, jumps } = game.state.run;
  const jump = legalJumps(start)[0] ?? start.board.jumps[0];
  const names = jump && nameJump(start.board, jump);
  const onInput = ({ target }: Event): void =>
    controls.editAnswer((target as HTMLTextAreaElement).value);
  const actions: Action[] = [
    { label: 'checkSolution', act: () => session.act((one) => one.checkAnswer(controls.answer)) },
    { label: 'copyJumps', act: commands.copyJumps, off: !jumps.length },
  ];
  return html`<label>
      ${say('answerLabel', { example: names ? `${names.from}-${names.to}` : '' })}
      <textarea
        rows="3"
        dir="ltr"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(controls.answer)}
        @input=${onInput}
      ></textarea>
    </label>
    <div class="row">${buttons(actions, say)}</div>`;
}

function setupView({ controls, say }: GameScreen): TemplateResult {
  const start: Action = { label: 'startGame', act: () => controls.startSetup() };
  const edit: Action = { label: 'editPosition', act: () => controls.startEditing() };
  return formView(setupFields(controls.form), start, say, [edit]);
}
