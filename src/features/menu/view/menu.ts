import { type TemplateResult, html, nothing } from 'lit';
import { parts } from '../../../game/parts.js';
import type { Deal } from '../../../game/player/deal.js';
import type { Player } from '../../../game/player/player.js';
import { dealName, resultText } from '../../../game/result/names.js';
import { shareAction, textByHandView } from '../../../game/result/share.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Action, type Actions, buttons } from '../../../platform/ui/buttons.js';
import { field } from '../../../platform/ui/form.js';
import { changingText } from '../../../platform/ui/text.js';
import type { MenuScreen, PanelName } from '../menu.js';

/** The panels that this page's settings offer, each with its name. */
export function offeredPanels({ deal, controls, hasButtons }: Player): Map<PanelName, MessageKey> {
  const { hidesSolution, hasRecords } = deal!.offers();
  const panels = new Map<PanelName, MessageKey>();
  if (!hasButtons) return panels;
  panels.set('menu', 'menu').set('howToPlay', 'howToPlay');
  if (controls === 'full') panels.set('setup', 'setup');
  if (!hidesSolution) panels.set('solution', 'checkSolution');
  panels.set('jumpList', 'jumpList');
  if (hasRecords) panels.set('records', 'records');
  return panels;
}

/** What a player wants comes first, and the tools are folded away. */
export function menuView(screen: MenuScreen): TemplateResult {
  const { player, game, menu, offers, say } = screen;
  const { earned } = player.deal!.card();
  const panels = offeredPanels(player);
  const opening = (name: PanelName): Action | false =>
    panels.has(name) && { label: panels.get(name)!, name, act: () => menu.open(name) };
  const doing = (label: MessageKey, act: () => unknown): Action => ({
    label,
    act() {
      menu.close();
      act();
    },
    guarded: true,
  });
  const showSolution = (): void =>
    player.withHelp(() => player.withCoach((coach) => coach.ask('solution')));
  const hasSolution =
    panels.has('solution') && game.hintMode !== 'off' && game.run.status !== 'won';
  const wanted: Actions = [
    offers.newGame && doing('newGame', () => player.afterAsking(offers.newGame!)),
    game.run.over && doing('playAgain', () => game.restart()),
    shareAction(player, say),
    opening('setup'),
    panels.has('setup') && { label: 'editPosition', act: () => menu.startEditing() },
    hasSolution && doing('showSolution', showSolution),
    opening('records'),
    offers.progress && {
      label: 'moveProgress',
      act: () => player.use(parts.transfer, ({ open }) => open(player)),
    },
  ];
  const print = doing('print', () => player.use(parts.printing, (part) => part.printGame(player)));
  const onToggle = ({ target }: Event): void => {
    menu.showsTools = (target as HTMLDetailsElement).open;
  };
  const best = earned && say('yourBest', { result: resultText(earned, say) });
  return html`<div class="menu">${buttons(wanted, say)}</div>
    ${textByHandView(player, say)}
    <details class="tools" ?open=${menu.showsTools} @toggle=${onToggle}>
      <summary data-action="tools">${changingText(say('tools'))}</summary>
      <div class="menu">
        ${buttons([opening('solution'), opening('jumpList'), print], say)}${liveHintsField(screen)}
      </div>
    </details>
    ${best ? html`<p class="aside">${changingText(best)}</p>` : nothing}${seedView(player.deal!, say)}`;
}

function seedView(deal: Deal, say: Say): unknown {
  if (deal.title || deal.recipe.type !== 'random') return nothing;
  return html`<p class="aside seed" part="seed">${changingText(dealName(deal, say))}</p>`;
}

function liveHintsField({ player, game, say }: MenuScreen): unknown {
  if (game.hintMode === 'off') return nothing;
  const change = (isOn: boolean): void =>
    isOn ? player.withHelp(() => game.chooseLiveHints(true)) : game.chooseLiveHints(false);
  return field(
    { kind: 'checkbox', label: 'liveHints', value: game.hintMode === 'live', change },
    say,
  );
}
