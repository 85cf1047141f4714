/** The buttons under the board. */
import { type TemplateResult, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Game } from '../model/game.js';
import type { Walkthrough } from '../model/walkthrough.js';
import type { MessageKey } from '../../locales/en.js';
import type { PositionEditor } from '../../features/editor/position-editor.js';
import { type Action, type Actions, buttons } from '../../platform/ui/buttons.js';
import { confirmationView } from './confirmation.js';
import type { GameScreen } from './game-screen.js';

export function toolbarView(screen: GameScreen): TemplateResult {
  const { game, controls, say } = screen;
  const actions = toolbarActions(screen);
  // Most taps change no button. What the buttons do depends only on the editor and the walkthrough.
  const looks = JSON.stringify(actions);
  const drawnFrom = [looks, say, controls.editor, game.state.walkthrough];
  return html`<div class="toolbar controls" part="toolbar">
    ${guard(drawnFrom, () => buttons(actions, say))}
  </div>`;
}

/** The buttons that answer what the status line says. */
export function statusActionsView(screen: GameScreen): TemplateResult {
  const { session, controls, say } = screen;
  if (session.confirmation) return confirmationView(session.confirmation.about, session, say);
  const actions = controls.editor ? [] : statusActions(screen);
  return html`<div id="actions" class="actions row controls">${buttons(actions, say)}</div>`;
}

function toolbarActions(screen: GameScreen): Actions {
  const { session, game, controls } = screen;
  if (controls.editor) return editingActions(screen, controls.editor);
  const { walkthrough } = game.state;
  const menu: Action | false = session.settings.controls !== 'none' && {
    label: 'menu',
    expanded: controls.panel === 'menu',
    act: () => controls.open(controls.panel === 'menu' ? undefined : 'menu'),
  };
  return [...(walkthrough ? steppingActions(screen, walkthrough) : playingActions(screen)), menu];
}

function editingActions({ controls }: GameScreen, editor: PositionEditor): Actions {
  return [
    { label: 'editEmpty', act: () => editor.empty() },
    { label: 'editFill', act: () => editor.fill() },
    { label: 'editRing', act: () => editor.toggleRing(), pressed: editor.isPlacingRing },
    { label: 'editCancel', act: () => controls.stopEditing() },
    { label: 'editDone', act: () => controls.playEdited(), off: !editor.isPlayable, primary: true },
  ];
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
  const wayBack = screen.holder?.wayBack?.(game);
  const canRewind = isStuck
    ? hintMode !== 'off' && !game.isUnsolvable
    : advice?.verdict === 'lost' && advice.lastWinnable >= 0;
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
        act: doing(screen, (one) => one.rewind()),
        primary: true,
        guarded: true,
      },
    // These two share a place, so that the focus passes from one to the other.
    thinking
      ? { label: 'stop', act: doing(screen, (one) => one.stopThinking()) }
      : advice?.verdict === 'unknown' && {
          label: 'thinkLonger',
          act: doing(screen, (one) => one.thinkLonger()),
        },
    isStuck &&
      !wayBack && { label: 'undo', name: 'undoStuck', act: doing(screen, (one) => one.undo()) },
    isStuck && { label: 'finish', act: doing(screen, (one) => one.finish()), guarded: true },
    session.isPastDay &&
      !run.over && {
        label: 'todaysPuzzle',
        act: () => session.afterConfirming(() => session.newGame()),
        guarded: true,
      },
  ];
}
