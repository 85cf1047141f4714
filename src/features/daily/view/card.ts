/** The daily's share of the result card. */
import { MINUTE_MS } from '../../../core/dates.js';
import { withDay } from '../../../core/day-link.js';
import type { Card } from '../../../game/player/deal.js';
import type { Game } from '../../../game/player/game.js';
import { starsOf } from '../../../game/player/stars.js';
import { type DailyScreen, numberText } from './screen.js';

const MINUTES_IN_AN_HOUR = 60;

export function dayTitle(screen: DailyScreen, date: string): string {
  const parts = [screen.heading, numberText(screen, date), screen.specialOn(date)?.title];
  return parts.filter(Boolean).join(' · ');
}

export function dayCard(screen: DailyScreen, date: string, game: Game, shareUrl: string): Card {
  const { session, say } = screen;
  const { today, days, totals } = session;
  const day = days.get(date);
  const streak = totals.streak > 0 && say('streakIs', { count: totals.streak });
  const awaitsToday = date !== today && session.canOpen(today) && !days.get(today)?.best?.won;
  return {
    notes: [
      [streak, !awaitsToday && nextDayText(screen)].filter(Boolean).join(' · '),
      day?.best?.won && !day.counts && say('notForStreak'),
      game.run.status === 'won' && game.run.aided && say('helpStaysWithDay'),
    ],
    steps({ again, share }) {
      if (awaitsToday)
        return [{ label: 'todaysPuzzle', act: () => screen.openDay(session.today) }, again, share];
      const lacksOnlyPar = starsOf(game) === 2;
      return share && !lacksOnlyPar ? [share, again] : [again, undefined, share];
    },
    sharing: {
      url: shareUrl,
      note: streak && `🔥 ${streak}`,
      on: (page) => withDay(page, date < today ? date : undefined),
    },
  };
}

function nextDayText({ session, say }: DailyScreen): string {
  const minutes = Math.ceil(session.msToNextDay / MINUTE_MS);
  return minutes < MINUTES_IN_AN_HOUR
    ? say('nextInMinutes', { count: minutes })
    : say('nextInHours', { count: Math.round(minutes / MINUTES_IN_AN_HOUR) });
}
