import { type TemplateResult, html, nothing } from 'lit';
import { isDaily } from '../../../engine/recipe.js';
import type { MessageKey } from '../../../locales/en.js';
import { type Action, buttons } from '../../../platform/ui/buttons.js';
import { field } from '../../../platform/ui/form.js';
import { changingText } from '../../../platform/ui/text.js';
import type { Panel } from '../menu-state.js';
import type { MenuScreen } from './screen.js';

/** The panels that this page's settings offer, each with its name. */
export function offeredPanels({ session, game, host }: MenuScreen): Map<Panel, MessageKey> {
  const { controls, storage } = session.settings;
  const panels = new Map<Panel, MessageKey>([['howToPlay', 'howToPlay']]);
  if (controls === 'full') panels.set('setup', 'setup');
  if (!host?.hidesSolution)
    panels.set('solution', game.state.hintMode === 'off' ? 'checkTab' : 'solution');
  panels.set('jumpList', 'jumpList');
  if (storage !== 'none' && !host) panels.set('records', 'records');
  return panels;
}

/** All that is not needed for every jump. */
export function menuView(screen: MenuScreen): TemplateResult {
  const { session, menu, commands, say } = screen;
  const { page, controls: mode } = session.settings;
  const isOnlyPuzzle = mode === 'play' && (page.type === 'puzzle' || isDaily(page));
  const closing = (act: () => void) => (): void => {
    menu.open();
    act();
  };
  const newGame: Action | false = !isOnlyPuzzle && {
    label: 'newGame',
    act: closing(() => session.afterConfirming(() => session.newGame())),
    guarded: true,
  };
  const panels = [...offeredPanels(screen)].map(([panel, label]): Action => ({
    label,
    act: () => menu.open(panel),
  }));
  const print: Action = { label: 'print', act: closing(commands.print) };
  const move =
    commands.moveProgress && ({ label: 'moveProgress', act: commands.moveProgress } as const);
  return html`<div class="menu">
    ${buttons([newGame, ...panels, print, move], say)}${liveHintsField(screen)}
  </div>`;
}

function liveHintsField({ session, game, say }: MenuScreen): unknown {
  const { hintMode } = game.state;
  if (hintMode === 'off') return nothing;
  const change = (isOn: boolean): void => session.chooseLiveHints(isOn);
  return html`<div class="judging row">
    ${field({ kind: 'checkbox', label: 'liveHints', value: hintMode === 'live', change }, say)}
    <span class="aside">${changingText(say('countsAsHelp'))}</span>
  </div>`;
}
