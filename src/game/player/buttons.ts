/** The buttons in the corner and the toolbar, and those that answer the status line. */
import { type TemplateResult, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Say } from '../../platform/language/translator.js';
import {
  ARROW_BACK,
  ARROW_ON,
  type Action,
  type Actions,
  button,
  buttons,
} from '../../platform/ui/buttons.js';
import { parts } from '../parts.js';
import type { Around } from './deal.js';
import type { Player } from './player.js';

export const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15',
  menu: 'M4 7h16M4 12h16M4 17h16',
  howToPlay: 'M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 19v.01',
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

/** An owner's own button stands between the two. */
export function cornerView(player: Player, say: Say): TemplateResult {
  const toggle = (name: 'howToPlay' | 'menu'): Action => ({
    label: name,
    look: 'icon',
    icon: ICONS[name],
    expanded: player.panel?.name === name,
    act: () =>
      player.panel?.name === name
        ? player.open(undefined)
        : player.use(parts.menu, ({ open }) => open(player, name)),
  });
  const view = (): TemplateResult =>
    html`${button(toggle('howToPlay'), say)}<slot name="corner"></slot
      >${button(toggle('menu'), say)}`;
  return html`<div class="corner controls">${guard([player.panel, say], view)}</div>`;
}

export function toolbarView(player: Player, say: Say): TemplateResult {
  const { mode } = player;
  return html`<div class="toolbar controls ${mode ? '' : 'of-play'}" part="toolbar">
    ${mode ? buttons(mode.actions, say) : playingButtons(player, say)}
  </div>`;
}

function playingButtons(player: Player, say: Say): unknown {
  const [undo, redo, ...others] = playingActions(player);
  // Redo keeps its room while it is away, so that no button moves under a finger.
  const room = html`<span
    class="room-for-redo"
    aria-hidden="true"
    data-text=${say('redo')}
  ></span>`;
  const view = (): unknown => [
    buttons([undo], say),
    redo ? button(redo, say) : room,
    buttons(others, say),
  ];
  // Most taps change no button. Those that stay act on the player as it is when they are pressed.
  return guard([JSON.stringify([undo, redo, others]), say], view);
}

function playingActions(player: Player): Actions {
  const { run, hintMode } = player.game;
  return [
    { label: 'undo', icon: ICONS.undo, act: () => player.playing?.undo(), off: !run.underWay },
    run.jumpToRedo && { label: 'redo', icon: ICONS.redo, act: () => player.playing?.redo() },
    {
      label: 'restart',
      icon: ICONS.restart,
      act: () => player.afterAsking(() => player.playing?.restart()),
      off: !run.jumps.length && !run.facts.finished,
      guarded: true,
    },
    hintMode !== 'off' && {
      label: 'hint',
      icon: ICONS.hint,
      act: () => player.withHelp(() => player.withCoach((coach) => coach.ask('hint'))),
      off: run.status !== 'playing',
      guarded: true,
    },
  ];
}

export function statusActions(player: Player, { actions = [] }: Around): Actions {
  const { game, coach, mode, panel } = player;
  if (mode || (panel && !panel.namesHoles)) return [];
  const isStuck = game.run.underWay && game.run.status === 'stuck';
  const ownersMain = actions.find((action) => action && action.primary);
  const lacksCard = game.run.over && player.lacks(parts.result);
  const tryAgain = (act: () => unknown): Action => ({
    label: 'tryAgain',
    act,
    primary: true,
    guarded: true,
  });
  return [
    ownersMain ||
      (isStuck && tryAgain(() => game.restart())) ||
      (lacksCard && tryAgain(() => player.use(parts.result, () => player.follow()))) ||
      coach?.wayBack,
    isStuck &&
      game.hintMode !== 'off' &&
      !coach?.isUnsolvable && {
        label: 'whereWrong',
        look: 'link',
        act: () => player.study('review'),
        guarded: true,
      },
    ...(coach?.actions ?? [false, false]),
    ...actions.filter((action) => action !== ownersMain),
  ];
}
