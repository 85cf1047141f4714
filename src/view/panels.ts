import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { openJumps } from '../game/play-state.js';
import { type Jump, formatJump, nameJump } from '../rules/board.js';
import { legalJumps } from '../rules/position.js';
import type { Panel } from '../session/controls.js';
import { type Action, button, buttons } from './buttons.js';
import { field, formView } from './form.js';
import { offeredPanels } from './game-controls.js';
import type { GameScreen } from './game-screen.js';
import { recordsView } from './records.js';
import { rulesText } from './rules-text.js';
import { setupFields } from './setup.js';
import { changingText } from './text.js';

const PANEL_VIEWS: Record<Panel, (screen: GameScreen) => unknown> = {
  jumpList: jumpListView,
  solution: (screen) => [coachView(screen), answerView(screen)],
  setup: setupView,
  records: recordsView,
  howToPlay: helpView,
};

export function panelView(screen: GameScreen): unknown {
  const open = offeredPanels(screen).find(
    (offer) => offer && offer.panel === screen.controls.panel,
  );
  if (!open) return nothing;
  return html`<div
    class="panel controls"
    part="panel"
    role="group"
    aria-label=${screen.say(open.label)}
  >
    ${PANEL_VIEWS[open.panel](screen)}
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

function coachView({ session, game, say }: GameScreen): unknown {
  const { run, hintMode } = game.state;
  if (hintMode === 'off') return nothing;
  const showSolution: Action = {
    label: 'showSolution',
    act: () => session.act((one) => one.ask('solution')),
    off: run.status === 'won',
    guarded: true,
  };
  const liveHints = field(
    {
      kind: 'checkbox',
      label: 'liveHints',
      value: hintMode === 'live',
      change: (isOn) => session.chooseLiveHints(isOn),
    },
    say,
  );
  return html`<div class="row">${button(showSolution, say)}${liveHints}</div>`;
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
  return formView(setupFields(controls.form), start, say);
}

function helpView({ game, say }: GameScreen): TemplateResult[] {
  const rules = rulesText(game.state.run.start, say);
  const paragraphs = [rules, say('pointerHelp'), say('tips'), say('keysHelp')];
  return paragraphs.map((text) => html`<p>${changingText(text)}</p>`);
}
