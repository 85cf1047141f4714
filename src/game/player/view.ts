/** The whole of a player's surface. */
import { type TemplateResult, html, nothing } from 'lit';
import { boardView } from '../../board/board-view.js';
import type { BoardInput } from '../../board/input/board-input.js';
import type { Say } from '../../platform/language/translator.js';
import { button, buttons } from '../../platform/ui/buttons.js';
import { capitalised, changingText, ownText } from '../../platform/ui/text.js';
import { parts } from '../parts.js';
import { cornerView, hasResult, statusActions, toolbarView } from './buttons.js';
import type { Around } from './deal.js';
import type { Player } from './player.js';
import { answersView } from './question.js';
import { sceneOf } from './scene.js';
import { type Sentence, tallyText } from './sentence.js';
import { showsIntro, statusOf } from './status.js';

/** With more, the marks for moves would be too small to count. */
const MOST_PIPS = 24;

const JUMP_PICTURE = html`<svg class="intro" viewBox="0 0 168 40" aria-hidden="true">
  <path d="M14 15Q37-9 60 19" />
  <path d="M79 28h14m-5-5 5 5-5 5" />
  <circle cx="12" cy="28" r="10" />
  <circle cx="156" cy="28" r="10" />
  <circle cx="37" cy="28" r="10" />
  <circle cx="62" cy="28" r="3" />
  <circle cx="110" cy="28" r="3" />
  <circle cx="131" cy="28" r="3" />
</svg>`;

export function playerView(player: Player, input: BoardInput, say: Say): TemplateResult {
  const { trouble, mode } = player;
  const deal = trouble ? undefined : player.deal;
  const around = deal?.around() ?? {};
  const panel = deal && player.panel;
  const question = player.question ?? around.question;
  const isAlone = player.controls === 'board';
  // The rules are left out beside a panel that is about something else.
  const isQuiet = panel ? !panel.namesHoles && !hasNews(player, around) : isAlone && !trouble;
  const status = statusOf(player, around, say).map((sentence) =>
    isQuiet ? { ...sentence, isOnlySpoken: true } : sentence,
  );
  const namesHoles =
    !!panel?.namesHoles || status.some((one) => one.namesHoles && !one.isOnlySpoken);
  const shown = isAlone ? undefined : deal;
  // A page's replay can be stepped through even with no other controls.
  const hasButtons = shown && (player.hasButtons || mode?.stepTo);
  const hasCard = shown && hasResult(player);
  const hasToolbar = hasButtons && !hasCard && (!panel || panel.namesHoles);

  // A click anywhere keeps the focus in the game, and with it the keys.
  return html`<div class="top" tabindex="-1">
      <slot name="above"></slot>${player.hasButtons && !trouble ? cornerView(player, say) : nothing}
      <slot name="lede"></slot>
    </div>
    <div class="stage" tabindex="-1">
      ${deal ? boardView(sceneOf(player, around, input.pointedAt), input, namesHoles, say) : nothing}
    </div>
    <div class="below" part="below" tabindex="-1">
      <div class="tray">
        ${panel?.view(say) ?? (shown && (mode?.above?.(say) ?? tallyView(player, around, say)))}
        <p
          class="status ${trouble ? 'error' : 'controls'}"
          part="status"
          role="status"
          aria-live="polite"
        >
          ${statusView(status)}
        </p>
        ${trouble?.wayOut && html`<div class="actions row">${button(trouble.wayOut, say)}</div>`}
        ${hasButtons ? actionsView(player, around, say) : nothing}
        ${shown && !question ? mode?.below?.(say) : nothing}
        ${hasCard ? parts.result.now!.cardView(player, say) : nothing}
      </div>
      ${hasToolbar ? toolbarView(player, say) : nothing}
    </div>`;
}

/** The frame's classes for what it shows just now. */
export function arrangementOf(player: Player): string {
  const { trouble, deal, panel, mode, controls } = player;
  if (trouble) return 'faulty';
  if (panel) return `with-panel in-${panel.name}`;
  if (controls === 'board') return 'alone';
  if (mode) return mode.name;
  if (deal && hasResult(player)) return 'ended';
  return controls === 'none' ? 'bare' : '';
}

function hasNews({ question, game }: Player, around: Around): boolean {
  return !!(question ?? around.question ?? around.warning) || !!game.state.notice?.isProblem;
}

function statusView(sentences: Sentence[]): TemplateResult {
  const part = ({ text, isOnlySpoken, look }: Sentence, i: number): TemplateResult =>
    html`<span
      class=${isOnlySpoken ? 'spoken' : (look ?? '')}
      ${ownText(i ? ` ${text}` : text)}
    ></span>`;
  const isShown = sentences.some(({ isOnlySpoken }) => !isOnlySpoken);
  return html`<span class=${isShown ? 'message' : ''}>${sentences.map(part)}</span>`;
}

/** Moves against par: a mark for each move of par, filled as it is made, and a dot for each beyond. */
function tallyView(player: Player, around: Around, say: Say): unknown {
  const { game, mode, question } = player;
  const { moves, status } = game.run;
  const isAsking = question ?? around.question ?? statusActions(player, around)[0];
  if (isAsking || (!mode && status !== 'playing' && player.hasButtons)) return nothing;
  if (!mode && showsIntro(player, around)) return JUMP_PICTURE;
  const text = mode ? (mode.tally?.(say) ?? '') : tallyText(moves, game, say);
  const par = (!mode && game.par) || 0;
  const pip = (_: unknown, i: number): TemplateResult =>
    html`<i class=${i >= par ? 'beyond' : i < moves ? 'made' : ''}></i>`;
  const pips = Array.from({ length: par && Math.min(Math.max(par, moves), MOST_PIPS) }, pip);
  return html`<p class="tally controls">
    <span class="pips" aria-hidden="true">${pips}</span>${changingText(capitalised(text))}
  </p>`;
}

function actionsView(player: Player, around: Around, say: Say): unknown {
  const question = player.question ?? around.question;
  if (question) return answersView(question, () => player.ask(undefined), say);
  const actions = buttons(statusActions(player, around), say);
  return html`<div id="actions" class="actions row controls">${actions}</div>`;
}
