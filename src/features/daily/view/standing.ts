import { type TemplateResult, html, nothing } from 'lit';
import type { MessageKey } from '../../../locales/en.js';
import { changingText } from '../../../platform/ui/text.js';
import type { DailyScreen } from './screen.js';

/** The totals and the streak's rule. Nobody is greeted by four zeros. */
export function standingView(screen: DailyScreen): TemplateResult {
  return html`<p class="streak-rule">${changingText(screen.say('streakRule'))}</p>
    <div class="totals">${screen.session.totals.played ? totalsView(screen) : nothing}</div>`;
}

function totalsView({ session, say, language }: DailyScreen): TemplateResult {
  const { played, won, streak, bestStreak } = session.totals;
  const total = (label: MessageKey, count: number): TemplateResult =>
    html`<div>
      <dt>${changingText(say(label))}</dt>
      <dd>${changingText(count.toLocaleString(language))}</dd>
    </div>`;
  return html`<dl part="totals">
    ${total('daysPlayed', played)}${total('daysWon', won)}${total('streak', streak)}${total('bestStreak', bestStreak)}
  </dl>`;
}
