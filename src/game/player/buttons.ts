/** The toolbar, and the buttons that answer the status line. */
import { type TemplateResult, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../../platform/language/translator.js';
import { ARROW_BACK, ARROW_ON, type Actions, buttons } from '../../platform/ui/buttons.js';
import { parts } from '../parts.js';
import type { Around } from './deal.js';
import type { Player } from './player.js';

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

/** Whether the card of a run that has ended stands under the board. */
export function hasResult({ game: { run }, mode, panel, hasButtons }: Player): boolean {
  const hasEnded = run.over && (run.jumps.length > 0 || run.facts.finished);
  return hasEnded && hasButtons && !mode && !panel && !!parts.result.now;
}

export function toolbarView(player: Player, say: Say): TemplateResult {
  const actions = toolbarActions(player);
  // Most taps change no button.
  const drawnFrom = [JSON.stringify(actions), say, player.mode];
  return html`<div class="toolbar controls" part="toolbar">
    ${guard(drawnFrom, () => buttons(actions, say))}
  </div>`;
}

function toolbarActions(player: Player): Actions {
  const { mode, panel, hasButtons } = player;
  if (mode && !mode.hasMenu) return mode.actions;
  const toggleMenu = (): unknown =>
    player.panel?.name === 'menu'
      ? player.open(undefined)
      : player.use(parts.menu, ({ open }) => open(player, 'menu'));
  const actions: Actions = [
    ...(mode?.actions ?? playingActions(player).map((action) => !hasResult(player) && action)),
    hasButtons && { label: 'menu', expanded: panel?.name === 'menu', act: toggleMenu },
  ];
  return actions.map((action) => action && { ...action, icon: ICONS[action.label] });
}

function playingActions(player: Player): Actions {
  const { run, hintMode } = player.game;
  return [
    { label: 'undo', act: () => player.playing?.undo(), off: !run.underWay },
    { label: 'redo', act: () => player.playing?.redo(), off: !run.jumpToRedo },
    hintMode !== 'off' && {
      label: 'hint',
      describedBy: run.over ? undefined : 'help-note',
      act: () => player.withCoach((coach) => coach.ask('hint')),
      off: run.over,
      guarded: true,
    },
    {
      label: 'restart',
      act: () => player.afterAsking(() => player.playing?.restart()),
      off: !run.jumps.length && !run.facts.finished,
      guarded: true,
    },
  ];
}

export function statusActions(player: Player, { actions = [] }: Around): Actions {
  const { game, coach, mode } = player;
  if (mode) return [];
  const isStuck = game.run.underWay && game.run.status === 'stuck';
  const canRewind = isStuck ? game.hintMode !== 'off' && !coach?.isUnsolvable : coach?.canRewind;
  const hasWayBack = actions.some((action) => action && action.primary);
  return [
    canRewind &&
      !hasWayBack && {
        label: isStuck ? 'whereWrong' : 'rewind',
        describedBy: 'help-note',
        act: () => player.withCoach((one) => one.rewind()),
        primary: true,
        guarded: true,
      },
    actions[0],
    ...(coach?.actions ?? [false, false]),
    isStuck && { label: 'finish', act: () => game.finish(), guarded: true },
    ...actions.slice(1),
    game.run.over &&
      player.lacks(parts.result) &&
      game.state.notice?.key === 'notLoaded' && {
        label: 'tryAgain',
        act: () => player.use(parts.result, () => player.follow()),
      },
  ];
}
