/** The whole of a daily's surface: its heading, its game, the last days and the totals. */
import { type TemplateResult, html, nothing } from 'lit';
import { addDays, weekdayOf } from '../../../core/dates.js';
import type { MessageKey } from '../../../locales/en.js';
import { button } from '../../../platform/ui/buttons.js';
import { messageView } from '../../../platform/ui/problem.js';
import { changingText } from '../../../platform/ui/text.js';
import { isStillOpen } from '../day-history.js';
import { archiveView } from './archive.js';
import { dateText, monthOf, numberText } from './dates.js';
import { closedDay, dayButton } from './day-button.js';
import type { DailyScreen } from './screen.js';

/** From Monday to Sunday. */
const HARDNESS: MessageKey[] = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'veryHard'];
const STRIP = [-6, -5, -4, -3, -2, -1, 0];

export function dailyView(screen: DailyScreen): TemplateResult {
  const { session, player, month, say } = screen;
  const { opened, settings, today } = session;
  if (!opened) return messageView(say('firstDayComes', { date: new Date(settings.since) }));
  const firstMonth = monthOf(session.canOpen(opened.date) ? opened.date : today);
  const archive = button(
    {
      label: 'archive',
      expanded: month !== undefined,
      act: () => screen.showMonth(month ? undefined : firstMonth),
    },
    say,
  );
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !month) return;
    event.preventDefault();
    screen.showMonth(undefined);
  };
  return html`${headerView(screen, opened.date)}${player}
    <div class="below controls" @keydown=${closeOnEscape}>
      ${stripView(screen)}
      <div class="standing">${totalsView(screen)}${session.canOpen(today) ? archive : nothing}</div>
      <p class="streak-note" role="status">${changingText(streakNote(screen, opened.date))}</p>
      ${month ? archiveView(screen, month) : nothing}
    </div>`;
}

function headerView(screen: DailyScreen, date: string): TemplateResult {
  const { heading, say, language } = screen;
  const weekday = weekdayOf(date);
  const bars = HARDNESS.map(
    (_, day) =>
      html`<i class=${day <= weekday ? 'reached' : ''} .style=${`height:${4 + day * 1.5}px`}></i>`,
  );
  return html`<header part="heading" role="group" tabindex="-1" aria-labelledby="title date">
    <h2 id="title">${changingText(heading)}</h2>
    <p class="issue">${changingText(numberText(screen, date))}</p>
    <p id="date">${changingText(dateText(date, 'brief', language))}</p>
    <p class="hardness">
      ${changingText(say(HARDNESS[weekday]))}<span class="bars" aria-hidden="true">${bars}</span>
    </p>
  </header>`;
}

/** The streak's rule, or what it means just now. */
function streakNote({ session, say }: DailyScreen, date: string): string {
  const { today, days } = session;
  const yesterday = addDays(today, -1);
  if (isStillOpen(days.get(yesterday)))
    return say(date === yesterday ? 'newDayCame' : 'yesterdayStillCounts');
  const isTooLate = date < today && !days.get(date)?.begunOnDay;
  return isTooLate ? `${say('streakRule')} ${say('tooLateForStreak')}` : say('streakRule');
}

function stripView(screen: DailyScreen): TemplateResult {
  const { session, say, language } = screen;
  const dates = STRIP.map((days) => addDays(session.today, days));
  const caption = (date: string): string =>
    date === session.today ? say('today') : dateText(date, 'weekday', language);
  const day = (date: string): TemplateResult =>
    session.canOpen(date) ? dayButton(screen, date, caption(date)) : closedDay(caption(date));
  return html`<div class="strip" role="group" aria-label=${say('lastDays')}>
    ${dates.map(day)}
  </div>`;
}

function totalsView({ session, say }: DailyScreen): TemplateResult {
  const { played, won, streak, bestStreak } = session.totals;
  const total = (label: MessageKey, count: number): TemplateResult =>
    html`<div>
      <dt>${changingText(say(label))}</dt>
      <dd>${changingText(say('number', { count }))}</dd>
    </div>`;
  return html`<dl part="totals">
    ${total('daysPlayed', played)}${total('daysWon', won)}${total('streak', streak)}${total('bestStreak', bestStreak)}
  </dl>`;
}
