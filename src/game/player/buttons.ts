/** The toolbar, and the buttons that answer the status line. */
import { type TemplateResult, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { MessageKey } from '../../locales/en.js';
import {
  ARROW_BACK,
  ARROW_ON,
  type Action,
  type Actions,
  buttons,
} from '../../platform/ui/buttons.js';
import type { Game } from './game.js';
import type { Walkthrough } from '../model/walkthrough.js';
import { CONFIRMATION_TEXTS, confirmationView } from './question.js';
import type { GameScreen } from '../view/game-screen.js';
import { hasResult } from '../result/card.js';

export const ICONS: Partial<Record<MessageKey, string>> = {
  undo: 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
  hint: 'm12 3 3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15',
  menu: 'M4 7h16M4 12h16M4 17h16',
  first: 'm18 6-6 6 6 6M7 6v12',
  previous: ARROW_BACK,
  next: ARROW_ON,
  last: 'm6 6 6 6-6 6M17 6v12',
};

export function toolbarView(screen: GameScreen): TemplateResult {
  const { game, controls, say } = screen;
  const actions = toolbarActions(screen);
  // Most taps change no button. What the buttons do depends only on the mode and the walkthrough.
  const looks = JSON.stringify(actions);
  const drawnFrom = [looks, say, controls.mode, game.state.walkthrough];
  return html`<div class="toolbar controls" part="toolbar">
    ${guard(drawnFrom, () => buttons(actions, say))}
  </div>`;
}

/** The buttons that answer what the status line says. */
export function statusActionsView(screen: GameScreen): TemplateResult {
  const { session, controls, say } = screen;
  if (session.confirmation)
    return confirmationView(CONFIRMATION_TEXTS[session.confirmation.about], session, say);
  const actions = controls.mode ? [] : statusActions(screen);
  return html`<div id="actions" class="actions row controls">${buttons(actions, say)}</div>`;
}

/** Whether buttons wait under the status line. */
export function isAsking(screen: GameScreen): boolean {
  if (screen.session.confirmation) return true;
  return !screen.game.state.walkthrough && statusActions(screen).some(Boolean);
}

function toolbarActions(screen: GameScreen): Actions {
  const { session, game, controls } = screen;
  if (controls.mode) return controls.mode.actions;
  const { walkthrough } = game.state;
  const menu: Action | false = session.settings.controls !== 'none' && {
    label: 'menu',
    expanded: controls.isMenuOpen,
    act: () => (controls.isMenuOpen ? controls.closeMenu() : controls.openMenu('menu')),
  };
  const actions = walkthrough ? steppingActions(screen, walkthrough) : playingActions(screen);
  return [...actions.map((action) => !hasResult(screen) && action), menu].map(
    (action) => action && { ...action, icon: ICONS[action.label] },
  );
}

function doing({ session }: GameScreen, intent: (game: Game) => unknown): () => void {
  return () => void session.act(intent);
}

function playingActions(screen: GameScreen): Actions {
  const { session } = screen;
  const { run, hintMode } = screen.game.state;
  const isUntouched = !run.jumps.length;
  const restart = doing(screen, (game) => game.restart());
  return [
    { label: 'undo', act: doing(screen, (game) => game.undo()), off: run.over || isUntouched },
    { label: 'redo', act: doing(screen, (game) => game.redo()), off: run.over || !run.jumpToRedo },
    hintMode !== 'off' && {
      label: 'hint',
      describedBy: run.over ? undefined : 'help-note',
      act: doing(screen, (game) => game.ask('hint')),
      off: run.over,
      guarded: true,
    },
    {
      label: 'restart',
      act: () => session.afterConfirming(restart),
      off: isUntouched && !run.facts.finished,
      guarded: true,
    },
  ];
}

function steppingActions(screen: GameScreen, { played, jumps }: Walkthrough): Actions {
  const goTo = (label: MessageKey, target: number): Action => ({
    label,
    act: doing(screen, (game) => game.stepTo(target)),
    off: target === played || target < 0 || target > jumps.length,
  });
  return [
    goTo('first', 0),
    goTo('previous', played - 1),
    goTo('next', played + 1),
    goTo('last', jumps.length),
  ];
}

function statusActions(screen: GameScreen): Actions {
  const { session, game } = screen;
  const { run, walkthrough, hintMode } = game.state;
  const { advice, thinking } = game;
  const isStuck = !walkthrough && run.underWay && run.status === 'stuck';
  const wayBack = screen.host?.wayBack?.(game);
  const canRewind = isStuck
    ? hintMode !== 'off' && !game.isUnsolvable
    : advice?.verdict === 'lost' && advice.lastWinnable >= 0;
  const isKnownLost =
    run.status === 'playing' && !walkthrough && (advice?.verdict === 'lost' || game.isUnsolvable);
  return [
    walkthrough && {
      label: walkthrough.source === 'replay' && !run.jumps.length ? 'playMyself' : 'backToGame',
      name: 'backToGame',
      act: doing(screen, (one) => one.closeWalkthrough()),
      primary: true,
    },
    wayBack && { ...wayBack, primary: true, guarded: true },
    canRewind &&
      !wayBack && {
        label: isStuck ? 'whereWrong' : 'rewind',
        describedBy: 'help-note',
        act: doing(screen, (one) => one.rewind()),
        primary: true,
        guarded: true,
      },
    isKnownLost && { label: 'whyLost', act: () => screen.controls.study('whyLost'), guarded: true },
    // These two share a place, so that the focus passes from one to the other.
    thinking
      ? { label: 'stop', act: doing(screen, (one) => one.stopThinking()) }
      : advice?.verdict === 'unknown' && {
          label: 'thinkLonger',
          act: doing(screen, (one) => one.thinkLonger()),
        },
    isStuck && { label: 'finish', act: doing(screen, (one) => one.finish()), guarded: true },
    session.isPastDay &&
      !run.over && {
        label: 'todaysPuzzle',
        act: () => session.afterConfirming(() => session.newGame()),
        guarded: true,
      },
  ];
}
