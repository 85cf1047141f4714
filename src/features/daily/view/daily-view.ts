/** What the daily puts around its game: a heading, the way to the archive, and the streak. */
import { html } from 'lit';
import { headingView } from '../../../game/owners/heading.js';
import type { OwnerView } from '../../../game/owners/owner-controller.js';
import { Late } from '../../../platform/late.js';
import { type Action, buttons } from '../../../platform/ui/buttons.js';
import { kindOfDay } from '../puzzle-of-day.js';
import { streakView } from './card.js';
import { type DailyScreen, dateText, monthOf, numberText } from './screen.js';

export const archive = new Late(() => import('./archive.js'));

const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';

export function dailyView(screen: DailyScreen): OwnerView {
  const { session, heading, month, say, language } = screen;
  const { date, today, settings } = session;
  if (date < settings.since)
    return { message: say('firstDayComes', { date: new Date(settings.since) }) };
  const toToday: Action = {
    label: 'todaysPuzzle',
    name: 'today',
    act: () => screen.openDay(today),
  };
  const toArchive: Action = {
    label: 'archive',
    look: 'icon',
    icon: CALENDAR,
    act: () => screen.showMonth(monthOf(session.canOpen(date) ? date : today)),
  };
  const about = [
    numberText(screen, date),
    dateText(date, date.slice(0, 4) === today.slice(0, 4) ? 'brief' : 'briefWithYear', language),
    kindOfDay(date, screen.specialOn(date), say),
  ];
  return {
    slotted: html`${headingView(heading, about.join(' · '))}
      <span slot="corner">${buttons([session.canOpen(today) && toArchive], say)}</span>
      <div class="to-today controls" slot="lede">${buttons([date < today && toToday], say)}</div>
      ${streakView(screen)}`,
    cover: month ? archive.now?.archiveView(screen, month) : undefined,
  };
}
