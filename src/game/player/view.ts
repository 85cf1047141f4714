/** The whole of a game's surface. */
import { type TemplateResult, html, nothing } from 'lit';
import { type BoardCursor, boardView } from '../../board/board-view.js';
import type { Problem } from '../../core/problem.js';
import { countMoves } from '../../core/rules/moves.js';
import { countPegs } from '../../core/rules/position.js';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../../platform/language/translator.js';
import { button } from '../../platform/ui/buttons.js';
import { capitalised, ownText, unbroken } from '../../platform/ui/text.js';
import { shownPosition } from '../model/play-state.js';
import type { Session } from '../owners/dealer.js';
import { isAsking, statusActionsView, toolbarView } from './buttons.js';
import { sceneOf, shownFault } from './scene.js';
import type { GameScreen } from '../view/game-screen.js';
import { earnedView, hasResult, resultView } from '../result/card.js';
import { seedView } from '../view/seed.js';
import type { Sentence } from '../view/status/sentence.js';
import { statusOf } from './status.js';
import { movesView, stepsView } from '../coach/steps.js';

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
  const panel = screen && panelView(screen);
  const mode = screen?.controls.mode;
  const isInPlay =
    screen?.game.state.run.status === 'playing' && !panel && !mode && !session.confirmation;
  // The way to play is no news while a panel hides the board.
  if (isCovered(screen) && !hasNews(screen!))
    status = status.map((sentence) => ({ ...sentence, isOnlySpoken: true }));

  return html`<slot name="above"></slot>
    <div class="stage">${screen ? gameBoardView(screen, cursor, status) : nothing}</div>
    <div class="below" part="below">
      ${screen ? tallyView(screen) : html`<p class="tally">&nbsp;</p>`}
      <div class="tray">
        ${panel ?? mode?.above?.(say) ?? nothing}
        <p
          class="status ${problem ? 'error' : 'controls'}"
          part="status"
          role="status"
          aria-live="polite"
        >
          ${statusView(status)}
        </p>
        ${session.retry ? retryView(problem!, session.retry, say) : nothing}
        ${hasButtons ? [statusActionsView(screen), walkthroughView(screen)] : nothing}
        ${screen && hasResult(screen) ? resultView(screen) : nothing}${mode?.below?.(say)}
        <slot name="note" ?hidden=${!isInPlay}></slot>
        ${hasControls ? [earnedView(screen), helpNoteView(screen)] : nothing}
        ${screen && !hasResult(screen) && !panel ? seedView(screen) : nothing}
      </div>
      ${hasButtons ? toolbarView(screen) : nothing}
    </div>
    <slot name="under"></slot>`;
}

/** The frame's classes for what the game shows just now. */
export function arrangementOf(session: Session, screen: GameScreen | undefined): string {
  if (session.problem) return 'faulty';
  if (screen?.controls.transfer) return 'raised covered whole';
  if (isCovered(screen)) return 'raised covered';
  if (screen && panelView(screen)) return 'with-panel';
  if (screen?.controls.mode) return screen.controls.mode.name;
  if (screen && hasResult(screen)) return 'raised ended';
  if (screen && session.settings.controls === 'none') return 'bare';
  return screen && isAsking(screen) ? 'asking' : '';
}

/** A panel that speaks of holes makes room for the board. Any other lies over it. */
function isCovered(screen: GameScreen | undefined): boolean {
  return !!screen && !!panelView(screen) && !screen.controls.menu?.namesHoles;
}

function hasNews({ session, game }: GameScreen): boolean {
  return !!session.confirmation || session.warnsNotSaved || game.state.notice?.kind === 'problem';
}

function retryView({ code }: Problem, act: () => void, say: Say): TemplateResult {
  const label = code === 'impossibleVacancy' ? 'whyLost' : 'tryAgain';
  return html`<div class="actions row">${button({ label, act }, say)}</div>`;
}

function gameBoardView(
  screen: GameScreen,
  cursor: BoardCursor,
  status: Sentence[],
): TemplateResult {
  const { game, controls, say } = screen;
  const { mode, menu } = controls;
  const scene = mode?.scene(cursor.pointedAt) ?? sceneOf(game, cursor.pointedAt, screen.host);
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
function helpNoteView(screen: GameScreen): unknown {
  const { session, game, controls, say } = screen;
  const { run, hintMode, walkthrough } = game.state;
  if (run.over || walkthrough || controls.mode || controls.panel) return nothing;
  if (session.confirmation) return nothing;
  if (hintMode === 'off' && !run.aided) return nothing;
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
    ? [controls.mode.tally?.(say) ?? '']
    : [
        say('pegsLeft', { count: countPegs(shownPosition(game.state)) }),
        say('moveCount', { count: countMoves(jumps) }),
        ...(game.par ? [unbroken(say('parIs', { count: game.par }))] : []),
      ];
  return html`<p class="tally controls" ${ownText(capitalised(parts.join(' · ')))}></p>`;
}

function walkthroughView(screen: GameScreen): unknown {
  const list = !screen.controls.mode && !isCovered(screen) && listOfJumps(screen);
  return list ? html`<div class="listing" tabindex="0">${list}</div>` : nothing;
}

function listOfJumps({ game: { state } }: GameScreen): TemplateResult | undefined {
  const { board } = state.run.start;
  const { walkthrough } = state;
  if (!walkthrough) return shownFault(state) && stepsView(board, [], 0, shownFault(state));
  const { source, jumps, played, fault } = walkthrough;
  // Typed jumps are listed one by one, as a verdict counts them.
  return source === 'typedAnswer' || source === 'replay'
    ? stepsView(board, jumps, played, fault)
    : movesView(board, jumps, played);
}
