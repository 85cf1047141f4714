import { type TemplateResult, html } from 'lit';
import { formatCode } from '../../../core/rules/code.js';
import { TIP_FORMAT } from '../../../game/owners/tips.js';
import { HELP_FORMAT } from '../../../game/progress/help.js';
import { RECORD_FORMAT } from '../../../game/progress/records.js';
import type { Result } from '../../../game/progress/result.js';
import { SavedGames } from '../../../game/progress/saved-games.js';
import { recordName, resultText } from '../../../game/result/names.js';
import { VersionedStore } from '../../../platform/storage/versioned-store.js';
import { type Action, button } from '../../../platform/ui/buttons.js';
import { changingText } from '../../../platform/ui/text.js';
import type { MenuScreen } from '../menu.js';

const CLEAR_RECORDS = { text: 'confirmClearRecords', yes: 'clearThem', no: 'keepThem' } as const;

export function recordsView({ player, game, offers, say }: MenuScreen): TemplateResult {
  const { store } = offers.progress!;
  const records = new VersionedStore(store, RECORD_FORMAT);
  const savedGames = new SavedGames(store);
  const proceed = (): void => {
    const help = new VersionedStore(store, HELP_FORMAT);
    const tips = new VersionedStore(store, TIP_FORMAT);
    const puzzle = formatCode(game.run.start);
    const own = help.get(puzzle);
    for (const items of [records, savedGames, help, tips]) items.clear();
    // The puzzle on the board keeps its help.
    if (own?.helps.length) help.merge(puzzle, own);
    game.tell(undefined);
  };
  const list = records.entries();
  const row = ([key, result]: [string, Result]): TemplateResult =>
    html`<li>
      ${changingText(recordName(key, say))}
      <b>${changingText(resultText(result, say))}</b>
    </li>`;
  const clear: Action = {
    label: 'clearRecords',
    act: () => player.ask({ ...CLEAR_RECORDS, proceed }),
    off: !list.length && savedGames.isEmpty,
  };
  const note = list.length ? say('recordsNote') : `${say('recordsNote')} ${say('noRecords')}`;
  return html`<p>${changingText(note)}</p>
    <ul class="records">
      ${list.map(row)}
    </ul>
    ${button(clear, say)}`;
}
