import { type TemplateResult, html, nothing } from 'lit';
import type { MessageKey } from '../../../locales/en.js';
import { changingText } from '../../../platform/ui/text.js';
import type { DailyScreen } from './screen.js';

/** The totals and the streak's rule. Nobody is greeted by four zeros. */
export function standingView({ session, say, language }: DailyScreen): TemplateResult {
  const { won, streak, bestStreak } = session.totals;
  // As in the calendar, a day that is only begun is played. `history` counts results alone.
  const played = [...session.days].filter(
    ([date, { begun, best }]) => date <= session.today && (begun || best),
  ).length;
  const total = (label: MessageKey, count: number): TemplateResult =>
    html`<div>
      <dt>${changingText(say(label))}</dt>
      <dd>${changingText(count.toLocaleString(language))}</dd>
    </div>`;
  const totals = html`<dl part="totals">
    ${total('daysPlayed', played)}${total('daysWon', won)}${total('streak', streak)}${total('bestStreak', bestStreak)}
  </dl>`;
  return html`<div class="standing">
    ${played ? totals : nothing}
    <p class="streak-rule">${changingText(say('streakRule'))}</p>
  </div>`;
}
