/** The daily's share of the result card, and of the words around the board. */
import { type TemplateResult, html, nothing } from 'lit';
import { MINUTE_MS, addDays } from '../../../core/dates.js';
import { withDay } from '../../../core/day-link.js';
import { oneMoreAt } from '../../../game/owners/one-more.js';
import type { Around, Card } from '../../../game/player/deal.js';
import type { Game } from '../../../game/player/game.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Action } from '../../../platform/ui/buttons.js';
import { changingText } from '../../../platform/ui/text.js';
import { isStillOpen } from '../day-history.js';
import { type DailyScreen, dateText, numberText } from './screen.js';

const MINUTES_IN_AN_HOUR = 60;
const WEEK = [-6, -5, -4, -3, -2, -1, 0];
const MILESTONES = [7, 30, 50, 365];
const HELP_QUESTION = { text: 'confirmHelp', yes: 'helpMe', no: 'noThanks' } as const;

function isMilestone(streak: number): boolean {
  return MILESTONES.includes(streak) || (streak > 0 && streak % 100 === 0);
}

export function dayTitle(screen: DailyScreen, date: string): string {
  const parts = [screen.heading, numberText(screen, date), screen.specialOn(date)?.title];
  return parts.filter(Boolean).join(' · ');
}

export function aroundDay({ session }: DailyScreen, date: string, { run }: Game): Around {
  const { today, days } = session;
  const day = days.get(date);
  const yesterday = addDays(today, -1);
  const notes: (MessageKey | false)[] = [
    isStillOpen(days.get(yesterday)) &&
      (date === yesterday ? 'newDayCame' : !run.begun && 'yesterdayStillCounts'),
    date < today && !run.begun && !day?.begunOnDay && !day?.best?.won && 'tooLateForStreak',
  ];
  const note = notes.find(Boolean);
  return { helpQuestion: day?.helped ? undefined : HELP_QUESTION, ...(note && { note }) };
}

export function dayCard(screen: DailyScreen, date: string, game: Game, shareUrl: string): Card {
  const { session, say } = screen;
  const { today, days } = session;
  const { streak } = session.totals;
  const awaitsToday = date !== today && session.canOpen(today) && !days.get(today)?.best?.won;
  const isWon = game.run.status === 'won';
  const isFeat = isWon && date === today && isMilestone(streak);
  return {
    headline: isFeat && say('streakMilestone'),
    note: date === today && (session.totals.won === 1 ? say('tipStreak') : nextDayText(screen)),
    steps: ({ again, share }) => [
      awaitsToday && { label: 'todaysPuzzle', act: () => screen.openDay(today) },
      isWon && share,
      isWon && oneMore(screen),
      again,
      share,
    ],
    sharing: {
      url: shareUrl,
      note: streak > 0 && `🔥 ${say('streakIs', { count: streak })}`,
      on: (page) => withDay(page, date < today ? date : undefined),
    },
  };
}

/** It leads to practice, or else to the latest day that is not yet won. */
function oneMore({ session, practiceUrl, openDay }: DailyScreen): Action | false {
  let date = session.today;
  while (session.days.get(date)?.best?.won) date = addDays(date, -1);
  const toThatDay: Action = { label: 'oneMore', act: () => openDay(date) };
  return oneMoreAt(practiceUrl) || (session.canOpen(date) && toThatDay);
}

/** The streak and its week. It is drawn only for a day that belongs to them. */
export function streakView({ session, say, language }: DailyScreen): unknown {
  const { date: open, today, days } = session;
  if (!days.get(open)?.counts || open < addDays(today, WEEK[0])) return nothing;
  const { streak } = session.totals;
  const day = (date: string): TemplateResult => {
    const counts = days.get(date)?.counts;
    return html`<span
      class="${counts ? 'kept' : ''} ${date === open ? 'open' : ''}"
      part="day"
      role="img"
      aria-label="${dateText(date, 'full', language)}: ${say(counts ? 'dayWon' : 'dayMissed')}"
    >
      <svg viewBox="0 0 24 24">
        <circle cx="12" cy="12" r="11" />
        <path d="m7.5 12.5 3 3 6-7" />
      </svg>
      ${changingText(dateText(date, 'initial', language))}
    </span>`;
  };
  return html`<div class="streak ${isMilestone(streak) ? 'milestone' : ''}" slot="result">
    <p><b>${changingText(`${streak}`)}</b> ${changingText(say('daysInARow', { count: streak }))}</p>
    <div class="week" role="group" aria-label=${say('lastDays')}>
      ${WEEK.map((count) => day(addDays(today, count)))}
    </div>
  </div>`;
}

function nextDayText({ session, say }: DailyScreen): string {
  const minutes = Math.ceil(session.msToNextDay / MINUTE_MS);
  return minutes < MINUTES_IN_AN_HOUR
    ? say('nextInMinutes', { count: minutes })
    : say('nextInHours', { count: Math.round(minutes / MINUTES_IN_AN_HOUR) });
}
