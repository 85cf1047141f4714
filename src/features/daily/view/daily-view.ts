/** The whole of a daily's surface: its heading, its game, the last days and the totals. */
import { type TemplateResult, html, nothing } from 'lit';
import { addDays, weekdayOf } from '../../../core/dates.js';
import type { OwnerView } from '../../../game/owners/owner-controller.js';
import { Late } from '../../../platform/late.js';
import { type Action, buttons } from '../../../platform/ui/buttons.js';
import { changingText } from '../../../platform/ui/text.js';
import { isStillOpen } from '../day-history.js';
import { HARDNESS, kindOfDay } from '../hardness.js';
import { type DailyScreen, dateText, monthOf, numberText } from './screen.js';

export const archive = new Late(() => import('./archive.js'));

const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';

export function dailyView(screen: DailyScreen): OwnerView {
  const { session, month, say } = screen;
  const { date, settings } = session;
  if (date < settings.since)
    return { message: say('firstDayComes', { date: new Date(settings.since) }) };
  return {
    slotted: html`${headerView(screen, date)}
      <p class="streak-note controls" slot="note" role="status">
        ${changingText(streakNews(screen, date))}
      </p>
      ${footerView(screen, date)}`,
    cover: month ? archive.now?.archiveView(screen, month) : undefined,
  };
}

function footerView(screen: DailyScreen, date: string): TemplateResult {
  const { session, say } = screen;
  const { today } = session;
  const toArchive: Action = {
    label: 'archive',
    icon: CALENDAR,
    act: () => screen.showMonth(monthOf(session.canOpen(date) ? date : today)),
  };
  return html`<div class="foot controls" slot="under">
    <div class="days">${buttons([session.canOpen(today) && toArchive], say)}</div>
  </div>`;
}

function headerView(screen: DailyScreen, date: string): TemplateResult {
  const { session, heading, say, language } = screen;
  const toToday: Action = { label: 'today', act: () => screen.openDay(session.today) };
  const weekday = weekdayOf(date);
  const special = screen.specialOn(date);
  const bars = HARDNESS.map(
    (_, day) =>
      html`<i class=${day <= weekday ? 'reached' : ''} .style=${`height:${4 + day * 1.5}px`}></i>`,
  );
  return html`<header
    slot="above"
    part="heading"
    role="group"
    tabindex="-1"
    aria-labelledby="title date"
  >
    <h2 id="title">${changingText(heading)}</h2>
    <p class="issue">${changingText(numberText(screen, date))}</p>
    <p id="date">${changingText(dateText(date, 'brief', language))}</p>
    <p class="hardness ${special ? 'special' : ''}">
      ${changingText(kindOfDay(date, special, say))}${special ? nothing : html`<span class="bars" aria-hidden="true">${bars}</span>`}
    </p>
    ${buttons([date < session.today && toToday], say)}
  </header>`;
}

/** What the streak's rule means just now, if that could come as a surprise. */
function streakNews({ session, say }: DailyScreen, date: string): string {
  const { today, days } = session;
  const yesterday = addDays(today, -1);
  if (isStillOpen(days.get(yesterday)))
    return say(date === yesterday ? 'newDayCame' : 'yesterdayStillCounts');
  const isTooLate = date < today && !days.get(date)?.begunOnDay;
  return isTooLate && !days.get(date)?.best?.won ? say('tooLateForStreak') : '';
}
