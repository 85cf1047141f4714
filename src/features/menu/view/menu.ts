import { type TemplateResult, html, nothing } from 'lit';
import { parts } from '../../../game/parts.js';
import type { Player } from '../../../game/player/player.js';
import type { MessageKey } from '../../../locales/en.js';
import { type Action, type Actions, buttons } from '../../../platform/ui/buttons.js';
import { field } from '../../../platform/ui/form.js';
import { changingText } from '../../../platform/ui/text.js';
import type { MenuScreen, PanelName } from '../menu.js';

/** The panels that this page's settings offer, each with its name. */
export function offeredPanels({
  deal,
  game,
  controls,
  hasButtons,
}: Player): Map<PanelName, MessageKey> {
  const { hidesSolution, hasRecords } = deal!.offers();
  const panels = new Map<PanelName, MessageKey>();
  if (!hasButtons) return panels;
  panels.set('menu', 'menu').set('howToPlay', 'howToPlay');
  if (controls === 'full') panels.set('setup', 'setup');
  if (!hidesSolution) panels.set('solution', game.hintMode === 'off' ? 'checkTab' : 'solution');
  panels.set('jumpList', 'jumpList');
  if (hasRecords) panels.set('records', 'records');
  return panels;
}

/** All that is not needed for every jump. */
export function menuView(screen: MenuScreen): TemplateResult {
  const { player, menu, offers, say } = screen;
  const closing = (act: () => unknown) => (): void => {
    menu.close();
    act();
  };
  const panels = [...offeredPanels(player)].filter(([name]) => name !== 'menu');
  const actions: Actions = [
    offers.newGame && {
      label: 'newGame',
      act: closing(() => player.afterAsking(offers.newGame!)),
      guarded: true,
    },
    ...panels.map(([name, label]): Action => ({ label, act: () => menu.open(name) })),
    {
      label: 'print',
      act: closing(() => player.use(parts.printing, ({ printGame }) => printGame(player))),
    },
    offers.progress && {
      label: 'moveProgress',
      act: () => player.use(parts.transfer, ({ open }) => open(player)),
    },
  ];
  return html`<div class="menu">${buttons(actions, say)}${liveHintsField(screen)}</div>`;
}

function liveHintsField({ game, say }: MenuScreen): unknown {
  const { hintMode } = game;
  if (hintMode === 'off') return nothing;
  const change = (isOn: boolean): void => game.chooseLiveHints(isOn);
  return html`<div class="judging row">
    ${field({ kind: 'checkbox', label: 'liveHints', value: hintMode === 'live', change }, say)}
    <span class="aside">${changingText(say('countsAsHelp'))}</span>
  </div>`;
}
