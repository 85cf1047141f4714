import { type TemplateResult, html } from 'lit';
import { type Jump, formatJump, nameJump } from '../../../core/rules/board.js';
import { legalJumps } from '../../../core/rules/position.js';
import { panelFrame } from '../../../game/player/panel.js';
import { setupFields } from '../../../game/setup/setup-fields.js';
import { type Action, buttons } from '../../../platform/ui/buttons.js';
import { codeArea, formView } from '../../../platform/ui/form.js';
import type { MenuScreen, PanelName } from '../menu.js';
import { howToPlayView } from './how-to-play.js';
import { menuView, offeredPanels } from './menu.js';
import { recordsView } from './records.js';

const PANEL_VIEWS: Record<PanelName, (screen: MenuScreen) => unknown> = {
  menu: menuView,
  jumpList: jumpListView,
  solution: answerView,
  setup: setupView,
  records: recordsView,
  howToPlay: howToPlayView,
};

export function panelView(name: PanelName, screen: MenuScreen): TemplateResult {
  const { menu, player, say } = screen;
  const label = offeredPanels(player).get(name)!;
  return panelFrame({ label, close: () => menu.close() }, PANEL_VIEWS[name](screen), say);
}

/** A whole second way to play. */
function jumpListView({ player, game, say }: MenuScreen): TemplateResult {
  const { board } = game.state.run.start;
  const jumps = player.mode ? [] : game.run.openJumps;
  if (!jumps.length) return html`<p>${say('noChoices')}</p>`;
  const item = (jump: Jump): TemplateResult =>
    html`<li>
      <button
        part="button"
        dir="ltr"
        data-action="jump-${jump.from}-${jump.to}"
        data-guarded
        @click=${() => game.jump(jump.from, jump.to)}
      >
        ${formatJump(board, jump)}
      </button>
    </li>`;
  return html`<ul class="row" translate="no">
    ${jumps.map(item)}
  </ul>`;
}

function answerView({ game, menu, say }: MenuScreen): TemplateResult {
  const { start, jumps } = game.state.run;
  const jump = legalJumps(start)[0] ?? start.board.jumps[0];
  const names = jump && nameJump(start.board, jump);
  const onInput = ({ target }: Event): void =>
    menu.editAnswer((target as HTMLTextAreaElement).value);
  const actions: Action[] = [
    { label: 'checkTab', name: 'checkSolution', act: () => menu.checkAnswer(), primary: true },
    { label: 'copyJumps', act: () => menu.copyJumps(), off: !jumps.length },
  ];
  const label = say('answerLabel', { example: names ? `${names.from}-${names.to}` : '' });
  return html`${codeArea(label, 3, menu.answer, onInput)}
    <div class="row">${buttons(actions, say)}</div>`;
}

function setupView({ menu, say }: MenuScreen): TemplateResult {
  const start: Action = { label: 'startGame', act: () => menu.startSetup() };
  const edit: Action = { label: 'editPosition', act: () => menu.startEditing() };
  return formView(setupFields(menu.form), start, say, [edit]);
}
