/** The buttons under the board. */
import { type TemplateResult, html } from 'lit';
import type { Game } from '../game/game.js';
import type { Walkthrough } from '../game/walkthrough.js';
import { isDaily } from '../generator/settings.js';
import type { MessageKey } from '../locales/en.js';
import type { Panel } from '../session/controls.js';
import { type Action, type Actions, buttons } from './buttons.js';
import { confirmationView } from './confirmation.js';
import type { GameScreen } from './game-screen.js';

export function toolbarView(screen: GameScreen): TemplateResult {
  const { walkthrough } = screen.game.state;
  const actions = walkthrough ? steppingActions(screen, walkthrough) : playingActions(screen);
  return html`<div class="toolbar controls" part="toolbar">${buttons(actions, screen.say)}</div>`;
}

/** The buttons that answer what the status line says. */
export function statusActionsView(screen: GameScreen): TemplateResult {
  const { session, say } = screen;
  if (session.confirmation) return confirmationView(session.confirmation.about, session, say);
  return html`<div class="actions row controls">${buttons(statusActions(screen), say)}</div>`;
}

export function tabsView(screen: GameScreen): TemplateResult {
  const { controls, commands, say } = screen;
  const tabs = offeredPanels(screen).map(
    (offer) =>
      offer && {
        label: offer.label,
        expanded: offer.panel === controls.panel,
        act: () => controls.togglePanel(offer.panel),
      },
  );
  const print: Action = { label: 'print', act: commands.print };
  return html`<div class="tabs row controls">${buttons([...tabs, print], say)}</div>`;
}

export function offeredPanels({
  session,
  game,
}: GameScreen): ({ panel: Panel; label: MessageKey } | false)[] {
  const { controls, storage } = session.settings;
  return [
    { panel: 'jumpList', label: 'jumpList' },
    { panel: 'solution', label: game.state.hintMode === 'off' ? 'checkTab' : 'solution' },
    controls === 'full' && { panel: 'setup', label: 'setup' },
    storage !== 'none' && { panel: 'records', label: 'records' },
    { panel: 'howToPlay', label: 'howToPlay' },
  ];
}

function doing({ session }: GameScreen, intent: (game: Game) => unknown): () => void {
  return () => void session.act(intent);
}

function playingActions(screen: GameScreen): Actions {
  const { session } = screen;
  const { run, hintMode } = screen.game.state;
  const { page, controls } = session.settings;
  const isOnlyPuzzle = controls === 'play' && (page.type === 'puzzle' || isDaily(page));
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
    },
    !isOnlyPuzzle && {
      label: 'newGame',
      act: () => session.afterConfirming(() => session.newGame()),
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
  const { run, walkthrough } = game.state;
  const { advice, thinking } = game;
  const canRewind = advice?.verdict === 'lost' && advice.lastWinnable >= 0;
  const canFinish = !walkthrough && run.underWay && run.status === 'stuck';
  const hasEnded = !walkthrough && run.over && (run.jumps.length > 0 || run.facts.finished);
  const newGame = (): void => session.afterConfirming(() => session.newGame());
  return [
    walkthrough && {
      label: 'backToGame',
      act: doing(screen, (one) => one.closeWalkthrough()),
      primary: true,
    },
    canRewind && {
      label: 'rewind',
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
    canFinish && { label: 'finish', act: doing(screen, (one) => one.finish()), guarded: true },
    session.isPastDay
      ? { label: 'todaysPuzzle', act: newGame, primary: hasEnded, guarded: true }
      : hasEnded && {
          label: 'playAgain',
          act: () => session.newGame(),
          primary: true,
          guarded: true,
        },
  ];
}
