/** The whole of a game's surface. */
import { type TemplateResult, html, nothing } from 'lit';
import { type BoardCursor, boardView } from '../../board/board-view.js';
import { sceneOfPosition } from '../../board/scene.js';
import { countMoves } from '../../core/rules/moves.js';
import { countPegs } from '../../core/rules/position.js';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../../platform/language/translator.js';
import { capitalised, changingText, ownText, unbroken } from '../../platform/ui/text.js';
import { shownPosition } from '../model/play-state.js';
import type { Session } from '../session/session.js';
import { statusActionsView, toolbarView } from './game-controls.js';
import { sceneOf, shownFault } from './game-scene.js';
import type { GameScreen } from './game-screen.js';
import { earnedView, hasResult, resultView } from './result-card.js';
import { challengeText } from './seed.js';
import type { Sentence } from './status/sentence.js';
import { statusOf } from './status/status.js';
import { movesView, stepsView } from './steps.js';

/** The last game stays on show while the next is made, so that nothing shifts or loses the focus. */
export function gameView(
  session: Session,
  screen: GameScreen | undefined,
  cursor: BoardCursor,
  say: Say,
): TemplateResult {
  const { problem } = session;
  let status: Sentence[] = [{ text: say('loading') }];
  if (problem) status = [{ text: say(problem.code, problem.values) }];
  else if (session.state === 'playing') status = statusOf(screen!);

  const hasControls = screen && session.settings.controls !== 'none';
  // A page's replay can be stepped through even with no other controls.
  const hasButtons = screen && (hasControls || screen.game.state.walkthrough);
  const showsResult = screen && hasResult(screen);
  // A host has a heading above the board, so its result card needs the toolbar's room.
  const hasToolbar = hasButtons && !(showsResult && screen.host);
  const panel = screen && panelView(screen);
  const keepsRoom = !showsResult && !panel;
  const statusClasses = problem ? 'error' : `controls ${keepsRoom ? 'keeps-room' : ''}`;

  return html`${problem ? nothing : boardOrPlaceholder(screen, cursor, status)}
    <div class="below" part="below">
      ${screen ? tallyView(screen) : nothing}${hasToolbar ? toolbarView(screen) : nothing}
      ${showsResult ? resultView(screen) : nothing}
      <p class="status ${statusClasses}" part="status" role="status" aria-live="polite">
        ${statusView(status)}
      </p>
      ${hasButtons ? [statusActionsView(screen), walkthroughView(screen)] : nothing}
      ${panel ?? nothing}${hasControls ? [earnedView(screen), helpNoteView(screen)] : nothing}${screen ? seedView(screen) : nothing}
    </div>`;
}

function boardOrPlaceholder(
  screen: GameScreen | undefined,
  cursor: BoardCursor,
  status: Sentence[],
): TemplateResult {
  if (!screen) return html`<div class="board waiting"></div>`;
  const { game, controls, say } = screen;
  const { mode, menu } = controls;
  const scene = mode
    ? sceneOfPosition(mode.position)
    : sceneOf(game, cursor.pointedAt, screen.host);
  const namesHoles =
    menu?.namesHoles || status.some((sentence) => sentence.namesHoles && !sentence.isOnlySpoken);
  return boardView(scene, cursor, namesHoles, say);
}

function panelView(screen: GameScreen): TemplateResult | undefined {
  const { transfer, menu, mode } = screen.controls;
  const hasMenu = screen.session.settings.controls !== 'none' && !mode;
  return transfer?.view(screen) ?? (hasMenu ? menu?.view(screen) : undefined);
}

/** Says beforehand what counts as help, and afterwards that something has. */
function helpNoteView({ game, controls, say }: GameScreen): unknown {
  const { run, hintMode } = game.state;
  if (run.over || controls.mode || controls.panel || (hintMode === 'off' && !run.aided))
    return nothing;
  let key: MessageKey = run.status === 'stuck' ? 'wayBackIsHelp' : 'hintIsHelp';
  if (hintMode === 'live') key = 'judgingIsHelp';
  if (run.aided) key = 'runHadHelp';
  return html`<p id="help-note" class="aside help-note controls" ${ownText(say(key))}></p>`;
}

function statusView(sentences: Sentence[]): TemplateResult {
  const part = ({ text, isOnlySpoken }: Sentence, i: number): TemplateResult =>
    html`<span class=${isOnlySpoken ? 'spoken' : ''} ${ownText(i ? ` ${text}` : text)}></span>`;
  const isShown = sentences.some(({ isOnlySpoken }) => !isOnlySpoken);
  return html`<span class=${isShown ? 'message' : ''}>${sentences.map(part)}</span>`;
}

/** Pegs left, moves and par, for the position that is on the board. */
function tallyView({ game, controls, say }: GameScreen): TemplateResult {
  const { run, walkthrough } = game.state;
  const jumps = walkthrough ? walkthrough.jumps.slice(0, walkthrough.played) : run.jumps;
  const parts = controls.mode
    ? [controls.mode.tally(say)]
    : [
        say('pegsLeft', { count: countPegs(shownPosition(game.state)) }),
        say('moveCount', { count: countMoves(jumps) }),
        ...(game.par ? [unbroken(say('parIs', { count: game.par }))] : []),
      ];
  return html`<p class="tally controls" ${ownText(capitalised(parts.join(' · ')))}></p>`;
}

function walkthroughView({ game: { state }, controls }: GameScreen): unknown {
  const { board } = state.run.start;
  const { walkthrough } = state;
  if (controls.mode) return nothing;
  if (!walkthrough) return shownFault(state) ? stepsView(board, [], 0, shownFault(state)) : nothing;
  const { source, jumps, played, fault } = walkthrough;
  // A typed answer is listed jump by jump, as its verdict counts them.
  return source === 'typedAnswer' || fault
    ? stepsView(board, jumps, played, fault)
    : movesView(board, jumps, played);
}

function seedView(screen: GameScreen): unknown {
  const text = screen.controls.mode || screen.host ? undefined : challengeText(screen);
  return text ? html`<p class="seed" part="seed">${changingText(text)}</p>` : nothing;
}
