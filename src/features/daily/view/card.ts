/** What a daily adds to its game's result card. */
import { MINUTE_MS } from '../../../core/dates.js';
import { withDay } from '../../../core/day-link.js';
import type { GameHost } from '../../../game/player/deal.js';
import { starsOf } from '../../../game/player/stars.js';
import { numberText } from './dates.js';
import type { DailyScreen } from './screen.js';

const MINUTES_IN_AN_HOUR = 60;

export function dayCard(
  currentScreen: () => DailyScreen,
  date: string,
): Pick<GameHost, 'resultNotes' | 'nextSteps' | 'title' | 'sharedNote' | 'addressOn'> {
  return {
    resultNotes({ state: { run } }) {
      const screen = currentScreen();
      const { session, say } = screen;
      const day = session.days.get(date);
      const { streak } = session.totals;
      const standing = [
        streak > 0 && say('streakIs', { count: streak }),
        !awaitsToday(screen, date) && nextDayText(screen),
      ];
      const isUncounted = day?.best?.won && !day.counts;
      const notes = [
        standing.filter(Boolean).join(' · '),
        isUncounted ? say('notForStreak') : '',
        run.status === 'won' && run.aided ? say('helpStaysWithDay') : '',
      ];
      return notes.filter(Boolean);
    },
    nextSteps(game, { again, share }) {
      const screen = currentScreen();
      const act = (): void => screen.openDay(screen.session.today);
      if (awaitsToday(screen, date)) return [{ label: 'todaysPuzzle', act }, again, share];
      const lacksOnlyPar = starsOf(game.state.run, game.par) === 2;
      return share && !lacksOnlyPar ? [share, again] : [again, undefined, share];
    },
    sharedNote() {
      const { session, say } = currentScreen();
      const { streak } = session.totals;
      return streak ? `🔥 ${say('streakIs', { count: streak })}` : undefined;
    },

    addressOn: (page) => withDay(page, date < currentScreen().session.today ? date : undefined),

    title() {
      const screen = currentScreen();
      const parts = [screen.heading, numberText(screen, date), screen.specialOn(date)?.title];
      return parts.filter(Boolean).join(' · ');
    },
  };
}

/** Whether another day is open while today's puzzle is still to be won. */
function awaitsToday({ session }: DailyScreen, date: string): boolean {
  const { today, days } = session;
  return date !== today && session.canOpen(today) && !days.get(today)?.best?.won;
}

function nextDayText({ session, say }: DailyScreen): string {
  const minutes = Math.ceil(session.msToNextDay / MINUTE_MS);
  return minutes < MINUTES_IN_AN_HOUR
    ? say('nextInMinutes', { count: minutes })
    : say('nextInHours', { count: Math.round(minutes / MINUTES_IN_AN_HOUR) });
}
