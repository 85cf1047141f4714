/** The whole of a player's surface. */
import { type TemplateResult, html, nothing } from 'lit';
import { type BoardCursor, boardView } from '../../board/board-view.js';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../../platform/language/translator.js';
import { button, buttons } from '../../platform/ui/buttons.js';
import { capitalised, ownText } from '../../platform/ui/text.js';
import { parts } from '../parts.js';
import { hasResult, statusActions, toolbarView } from './buttons.js';
import type { Around } from './deal.js';
import type { Game } from './game.js';
import type { Player } from './player.js';
import { answersView } from './question.js';
import { sceneOf } from './scene.js';
import { type Sentence, tallyText } from './sentence.js';
import { statusOf } from './status.js';

export function playerView(player: Player, cursor: BoardCursor, say: Say): TemplateResult {
  const { trouble, mode, question } = player;
  const deal = trouble ? undefined : player.deal;
  const around = deal?.around() ?? {};
  const panel = deal && player.panel;
  const isInPlay = deal?.game.run.status === 'playing' && !panel && !mode && !question;
  // The way to play is no news while a panel hides the board.
  const isCovered = !!panel && !panel.namesHoles && !hasNews(player, around);
  const isUnseen = isCovered || (player.controls === 'board' && !trouble);
  const status = statusOf(player, around, say).map((sentence) =>
    isUnseen ? { ...sentence, isOnlySpoken: true } : sentence,
  );
  const namesHoles =
    !!panel?.namesHoles || status.some((one) => one.namesHoles && !one.isOnlySpoken);
  const isAlone = player.controls === 'board';
  const shown = isAlone ? undefined : deal;
  // A page's replay can be stepped through even with no other controls.
  const hasButtons = shown && (player.hasButtons || mode?.stepTo);

  return html`<slot name="above"></slot>
    <div class="stage">
      ${deal ? boardView(sceneOf(player, around, cursor.pointedAt), cursor, namesHoles, say) : nothing}
    </div>
    <div class="below" part="below">
      ${isAlone ? nothing : tallyView(player, say)}
      <div class="tray">
        ${panel?.view(say) ?? (shown && mode?.above?.(say))}
        <p
          class="status ${trouble ? 'error' : 'controls'}"
          part="status"
          role="status"
          aria-live="polite"
        >
          ${statusView(status)}
        </p>
        ${trouble?.wayOut && html`<div class="actions row">${button(trouble.wayOut, say)}</div>`}
        ${hasButtons ? actionsView(player, around, say) : nothing}${shown && mode?.below?.(say)}
        <slot name="note" ?hidden=${!isInPlay}></slot>
        ${shown && standingView(player, around, say)}
      </div>
      ${hasButtons ? toolbarView(player, say) : nothing}
    </div>
    <slot name="under"></slot>`;
}

/** The frame's classes for what it shows just now. */
export function arrangementOf(player: Player): string {
  const { trouble, deal, panel, mode, controls } = player;
  if (trouble) return 'faulty';
  if (panel?.name === 'transfer') return 'raised covered whole';
  if (controls === 'board') return 'alone';
  if (!deal) return '';
  if (panel) return panel.namesHoles ? 'with-panel' : 'raised covered';
  if (mode) return mode.name;
  if (hasResult(player)) return 'raised ended';
  if (controls === 'none') return 'bare';
  const around = deal.around();
  const isAsking =
    player.question ?? around.question ?? statusActions(player, around).find(Boolean);
  return isAsking ? 'asking' : '';
}

function hasNews({ question, game }: Player, around: Around): boolean {
  return !!(question ?? around.question ?? around.warning) || !!game.state.notice?.isProblem;
}

function statusView(sentences: Sentence[]): TemplateResult {
  const part = ({ text, isOnlySpoken }: Sentence, i: number): TemplateResult =>
    html`<span class=${isOnlySpoken ? 'spoken' : ''} ${ownText(i ? ` ${text}` : text)}></span>`;
  const isShown = sentences.some(({ isOnlySpoken }) => !isOnlySpoken);
  return html`<span class=${isShown ? 'message' : ''}>${sentences.map(part)}</span>`;
}

function tallyView({ deal, trouble, mode }: Player, say: Say): TemplateResult {
  let text = '\u00a0';
  if (mode) text = mode.tally?.(say) ?? '';
  else if (deal && !trouble)
    text = tallyText(deal.game.run.position, deal.game.run.moves, deal.game, say);
  return html`<p class="tally controls" ${ownText(capitalised(text))}></p>`;
}

function actionsView(player: Player, around: Around, say: Say): unknown {
  const question = player.question ?? around.question;
  if (question) return answersView(question, () => player.ask(undefined), say);
  const actions = buttons(statusActions(player, around), say);
  return html`<div id="actions" class="actions row controls">${actions}</div>`;
}

/** The card of a run that has ended. During a run: the best win, what help costs, and the seed. */
function standingView(player: Player, { earned }: Around, say: Say): unknown {
  const { deal, game, mode, panel, hasButtons } = player;
  if (mode || panel) return nothing;
  if (hasResult(player)) return parts.result.now!.cardView(player, say);
  const isPlaying = hasButtons && !game.run.over;
  const hasSeed = deal!.recipe.type === 'random' && !deal!.title;
  return [
    isPlaying && earned ? player.need(parts.result)?.earnedView(player, earned, say) : nothing,
    isPlaying && !player.question ? helpNoteView(game, say) : nothing,
    hasSeed ? player.need(parts.result)?.seedView(deal!, say) : nothing,
  ];
}

/** Says beforehand what counts as help, and afterwards that something has. */
function helpNoteView({ run, hintMode }: Game, say: Say): unknown {
  if (hintMode === 'off' && !run.aided) return nothing;
  let key: MessageKey = run.status === 'stuck' ? 'wayBackIsHelp' : 'hintIsHelp';
  if (hintMode === 'live') key = 'judgingIsHelp';
  if (run.aided) key = 'runHadHelp';
  return html`<p id="help-note" class="aside help-note controls" ${ownText(say(key))}></p>`;
}
