import { type TemplateResult, html } from 'lit';
import type { Result } from '../../../game/progress/result.js';
import type { GameScreen } from '../../../game/view/game-screen.js';
import { recordName } from '../../../game/result/names.js';
import { resultText } from '../../../game/result/card.js';
import { type Action, button } from '../../../platform/ui/buttons.js';
import { changingText } from '../../../platform/ui/text.js';

export function recordsView({ session, say }: GameScreen): TemplateResult {
  const { records, savedGames } = session.progress;
  const list = records.entries();
  const row = ([key, result]: [string, Result]): TemplateResult =>
    html`<li>
      ${changingText(recordName(key, say))}
      <b>${changingText(resultText(result, say))}</b>
    </li>`;
  const clear: Action = {
    label: 'clearRecords',
    act: () => session.askToClearRecords(),
    off: !list.length && savedGames.isEmpty,
  };
  const note = list.length ? say('recordsNote') : `${say('recordsNote')} ${say('noRecords')}`;
  return html`<p>${changingText(note)}</p>
    <ul class="records">
      ${list.map(row)}
    </ul>
    ${button(clear, say)}`;
}
