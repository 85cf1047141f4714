/** The whole of a game's surface. */
import { type TemplateResult, html, nothing } from 'lit';
import { seedOf } from '../generator/settings.js';
import type { Say } from '../locales/translator.js';
import type { Session } from '../session/session.js';
import { type BoardCursor, boardView } from './board.js';
import { statusActionsView, tabsView, toolbarView } from './game-controls.js';
import type { GameScreen } from './game-screen.js';
import { panelView } from './panels.js';
import { sceneOf, shownFault } from './scene.js';
import { seedText } from './seed.js';
import { statusText } from './status.js';
import { stepsView } from './steps.js';
import { changingText } from './text.js';

/** The last game stays on show while the next is made, so that nothing shifts or loses the focus. */
export function gameView(
  session: Session,
  screen: GameScreen | undefined,
  cursor: BoardCursor,
  say: Say,
): TemplateResult {
  const { problem } = session;
  const hasControls = screen && session.settings.controls !== 'none';
  let status = say('loading');
  if (problem) status = say(problem.code, problem.values);
  else if (session.state === 'playing') status = statusText(screen!);

  return html`${problem ? nothing : boardOrPlaceholder(screen, cursor)}
    <div class="below">
      ${hasControls ? toolbarView(screen) : nothing}
      <p
        class="status ${problem ? 'error' : 'controls'}"
        part="status"
        role="status"
        aria-live="polite"
      >
        ${changingText(status)}
      </p>
      ${hasControls ? detailsView(screen) : nothing} ${screen ? seedView(screen) : nothing}
    </div>`;
}

function boardOrPlaceholder(screen: GameScreen | undefined, cursor: BoardCursor): TemplateResult {
  if (!screen) return html`<div class="board waiting"></div>`;
  const { game, say } = screen;
  return boardView(sceneOf(game, cursor.pointedAt), game.state.motion, cursor, say);
}

function detailsView(screen: GameScreen): unknown[] {
  const { state } = screen.game;
  const { jumps = [], played = 0, fault = shownFault(state) } = state.walkthrough ?? {};
  const hasSteps = jumps.length > 0 || fault;
  return [
    statusActionsView(screen),
    hasSteps ? stepsView(state.run.start.board, jumps, played, fault) : nothing,
    tabsView(screen),
    panelView(screen),
  ];
}

function seedView({ round, say }: GameScreen): unknown {
  const seed = seedOf(round.recipe);
  return seed === null ? nothing : html`<p class="seed">${changingText(seedText(seed, say))}</p>`;
}
