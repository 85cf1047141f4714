import { type TemplateResult, html, nothing } from 'lit';
import { starsFor } from '../../../game/player/stars.js';
import { STAR } from '../../../game/result/stars.js';
import { changingText } from '../../../platform/ui/text.js';
import type { Day } from '../days.js';
import { type DailyScreen, dateText } from './screen.js';

const CIRCLE = 'M12 3a9 9 0 1 0 .01 0z';
const TICK = 'm8 12.5 3 3 5-6.5';

/** How a day has gone. Each has a shape of its own: an outline, and a sign inside it. */
export const DAY_SHAPES = {
  dayUnplayed: [CIRCLE, ''],
  dayBegun: [CIRCLE, 'M8 12h.01M12 12h.01M16 12h.01'],
  dayLost: ['', 'm7 7 10 10M17 7 7 17'],
  dayAided: [CIRCLE, TICK],
  dayWon: [CIRCLE, TICK],
  dayAtPar: [STAR, ''],
  dayWonLater: ['', 'm6 12.5 4 4 8-9'],
};

export type DayOutcome = keyof typeof DAY_SHAPES;

const BY_STARS: DayOutcome[] = ['dayLost', 'dayAided', 'dayWon', 'dayAtPar'];

function outcomeOf(day: Day | undefined): DayOutcome {
  if (day?.best?.won && !day.counts) return 'dayWonLater';
  if (day?.best) return BY_STARS[starsFor(day.best)];
  return day?.begun ? 'dayBegun' : 'dayUnplayed';
}

export function outcomeShape(outcome: DayOutcome): TemplateResult {
  const [outline, sign] = DAY_SHAPES[outcome];
  return html`<svg class="outcome ${outcome}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${outline} />
    <path d=${sign} />
  </svg>`;
}

/** A day that can be opened, under a short caption. */
export function dayButton(
  screen: DailyScreen,
  date: string,
  caption: string,
  isTabStop = true,
): TemplateResult {
  const { session, say, language } = screen;
  const outcome = outcomeOf(session.days.get(date));
  // What is spoken holds the caption. A day's number is in its full date already.
  const name = Number(caption)
    ? dateText(date, 'full', language)
    : `${caption}, ${dateText(date, 'long', language)}`;
  return html`<button
    class="day"
    part="day"
    data-date=${date}
    data-action="day-${date}"
    tabindex=${isTabStop ? 0 : -1}
    aria-label="${name}: ${say(outcome)}"
    aria-current=${date === session.date ? 'date' : nothing}
    @click=${() => screen.openDay(date)}
  >
    ${changingText(caption)}${outcomeShape(outcome)}
  </button>`;
}

/** A day that lies outside the series. */
export function closedDay(caption: string): TemplateResult {
  return html`<span class="closed" aria-hidden="true">${changingText(caption)}</span>`;
}
