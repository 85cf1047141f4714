import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Jump, formatJump, nameJump } from '../../../core/rules/board.js';
import { legalJumps } from '../../../core/rules/position.js';
import { openJumps } from '../../../game/model/play-state.js';
import { setupFields } from '../../../game/setup/setup-fields.js';
import { panelFrame } from '../../../game/player/panel.js';
import { copyText } from '../../../platform/browser/clipboard.js';
import { type Action, button, buttons } from '../../../platform/ui/buttons.js';
import { formView } from '../../../platform/ui/form.js';
import { changingText } from '../../../platform/ui/text.js';
import type { Panel } from '../menu-state.js';
import { howToPlayView } from './how-to-play.js';
import { menuView, offeredPanels } from './menu.js';
import { recordsView } from './records.js';
import type { MenuScreen } from './screen.js';

const PANEL_VIEWS: Record<Panel, (screen: MenuScreen) => unknown> = {
  menu: menuView,
  jumpList: jumpListView,
  solution: (screen) => [helpNote(screen), showSolutionView(screen), answerView(screen)],
  setup: setupView,
  records: recordsView,
  howToPlay: howToPlayView,
};

/** The panel that is open, if the page's settings still offer it. */
export function panelView(screen: MenuScreen): TemplateResult | undefined {
  const { menu, say } = screen;
  const { panel } = menu;
  const label = panel && (panel === 'menu' ? panel : offeredPanels(screen).get(panel));
  if (!label) return undefined;
  const content = PANEL_VIEWS[panel](screen);
  return panelFrame(
    { label, hasHeading: panel !== 'menu', close: () => menu.open() },
    content,
    say,
  );
}

/** A whole second way to play. */
function jumpListView({ session, game, say }: MenuScreen): TemplateResult {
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

function helpNote({ game, say }: MenuScreen): unknown {
  const { run } = game.state;
  return run.status === 'won'
    ? nothing
    : html`<p class="aside">${changingText(say('solutionIsHelp'))}</p>`;
}

function showSolutionView({ session, game, menu, say }: MenuScreen): unknown {
  const { run, hintMode } = game.state;
  if (hintMode === 'off') return nothing;
  const showSolution: Action = {
    label: 'showSolution',
    act() {
      menu.open();
      void session.act((one) => one.ask('solution'));
    },
    off: run.status === 'won',
    guarded: true,
  };
  return button(showSolution, say);
}

function answerView({ game, menu, say }: MenuScreen): TemplateResult {
  const { start, jumps } = game.state.run;
  const jump = legalJumps(start)[0] ?? start.board.jumps[0];
  const names = jump && nameJump(start.board, jump);
  const onInput = ({ target }: Event): void =>
    menu.editAnswer((target as HTMLTextAreaElement).value);
  const actions: Action[] = [
    { label: 'checkSolution', act: () => menu.checkAnswer() },
    { label: 'copyJumps', act: () => menu.copyJumps(copyText), off: !jumps.length },
  ];
  return html`<label>
      ${say('answerLabel', { example: names ? `${names.from}-${names.to}` : '' })}
      <textarea
        rows="3"
        dir="ltr"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(menu.answer)}
        @input=${onInput}
      ></textarea>
    </label>
    <div class="row">${buttons(actions, say)}</div>`;
}

function setupView({ menu, controls, say }: MenuScreen): TemplateResult {
  const start: Action = { label: 'startGame', act: () => menu.startSetup() };
  const edit: Action = {
    label: 'editPosition',
    act: () => menu.startEditing((position) => controls.edit(position)),
  };
  return formView(setupFields(menu.form), start, say, [edit]);
}
