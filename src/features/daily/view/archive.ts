/** A month's figures as a calendar. Its weeks start on the reader's first day. */
import { type ReactiveElement, type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { addDays, weekdayOf } from '../../../core/dates.js';
import type { MessageKey } from '../../../locales/en.js';
import { LayoutController } from '../../../platform/element/layout-controller.js';
import { nearestLanguage } from '../../../platform/language/page-language.js';
import { ARROW_BACK, ARROW_ON, CLOSE, button } from '../../../platform/ui/buttons.js';
import { changingText } from '../../../platform/ui/text.js';
import { Figures } from '../figures.js';
import { firstWeekday } from '../first-weekday.js';
import { recipeOfDay } from '../puzzle-of-day.js';
import { archiveLayout } from './archive-styles.js';
import { closedDay, dayButton } from './day-button.js';
import { type DailyScreen, dateText, monthOf } from './screen.js';

export { archiveStyles } from './archive-styles.js';

const WEEK = 7;
const LONGEST_MONTH = 31;
const DAYS_BY_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WEEK,
  ArrowDown: WEEK,
};

const yearOf = (date: string): number => Number(date.slice(0, 4));

/** They join a daily when its archive is first opened. */
const controllers = new WeakMap<ReactiveElement, { figures: Figures; layout: LayoutController }>();

export function archiveView(screen: DailyScreen, month: string): TemplateResult {
  const { element, say } = screen;
  const { figures, layout } = controllers.get(element) ?? {
    figures: new Figures(element),
    layout: new LayoutController(element, archiveLayout),
  };
  controllers.set(element, { figures, layout });
  const close = (): void => screen.showMonth(undefined);
  return html`<div
    class="archive cover ${layout.classes}"
    role="group"
    aria-label=${say('archive')}
    @keydown=${(event: KeyboardEvent) => onKey(event, screen)}
  >
    <div class="title">
      <h2>${changingText(say('archive'))}</h2>
      ${button({ label: 'closePanel', name: 'closeArchive', icon: CLOSE, act: close }, say)}
    </div>
    ${monthBar(screen, month)}${calendar(screen, month, figures)}${standingView(screen)}
  </div>`;
}

function onKey(event: KeyboardEvent, screen: DailyScreen): void {
  if (event.key === 'Escape') {
    event.preventDefault();
    return screen.showMonth(undefined);
  }
  const { date } = (event.target as HTMLElement).dataset;
  const days = DAYS_BY_KEY[event.key];
  if (!date || !days || event.altKey || event.metaKey) return;
  const isMirrored = getComputedStyle(event.target as Element).direction === 'rtl';
  const next = addDays(date, isMirrored && Math.abs(days) === 1 ? -days : days);
  if (screen.session.canOpen(next)) screen.showMonth(monthOf(next), next);
  event.preventDefault();
}

function monthBar(screen: DailyScreen, month: string): TemplateResult {
  const { session, say, language } = screen;
  const [first, last] = [monthOf(session.settings.since), monthOf(session.today)];
  const show = (wanted: string): void => {
    const notTooEarly = wanted < first ? first : wanted;
    screen.showMonth(notTooEarly > last ? last : notTooEarly);
  };
  const step = (label: 'previousMonth' | 'nextMonth', days: number, end: string): unknown =>
    button(
      {
        label,
        icon: days < 0 ? ARROW_BACK : ARROW_ON,
        off: month === end,
        act: () => show(monthOf(addDays(`${month}-01`, days))),
      },
      say,
    );
  const years = Array.from(
    { length: yearOf(last) - yearOf(first) + 1 },
    (_, i) => yearOf(last) - i,
  );
  const onYear = ({ target }: Event): void =>
    show((target as HTMLSelectElement).value.padStart(4, '0') + month.slice(4));
  const option = (year: number): TemplateResult =>
    html`<option value=${year} .selected=${live(year === yearOf(month))}>${year}</option>`;
  const hasYears = years.length > 1;
  return html`<div class="months">
    ${step('previousMonth', -1, first)}
    <b aria-live="polite">
      ${changingText(dateText(`${month}-01`, hasYears ? 'month' : 'monthAndYear', language))}
    </b>
    ${
      hasYears
        ? html`<select aria-label=${say('year')} @change=${onYear}>
            ${years.map(option)}
          </select>`
        : nothing
    }
    ${step('nextMonth', LONGEST_MONTH, last)}
  </div>`;
}

function calendar(screen: DailyScreen, month: string, figures: Figures): TemplateResult {
  const { session, language } = screen;
  const first = `${month}-01`;
  const weekStart = firstWeekday(nearestLanguage(screen.element), navigator.language);
  const blanks = (weekdayOf(first) - weekStart + WEEK) % WEEK;
  const cells = Array.from({ length: blanks + LONGEST_MONTH }, (_, i) =>
    addDays(first, i - blanks),
  );
  const open = cells.filter((date) => monthOf(date) === month && session.canOpen(date));
  const tabStop = open.find((date) => date === session.date) ?? open[0];

  const weekday = (date: string): TemplateResult =>
    html`<span class="weekday" aria-hidden="true"
      >${changingText(dateText(date, 'weekday', language))}</span
    >`;
  const cell = (date: string): unknown => {
    if (open.includes(date)) {
      const recipe = recipeOfDay(session.settings, date, screen.specialOn(date));
      return dayButton(screen, date, figures.of(recipe), date === tabStop);
    }
    if (monthOf(date) > month) return nothing;
    return date < first ? html`<span></span>` : closedDay(date);
  };
  return html`<div class="calendar">${cells.slice(0, WEEK).map(weekday)}${cells.map(cell)}</div>`;
}

/** The totals and the streak's rule. Nobody is greeted by four zeros. */
function standingView({ session, say, language }: DailyScreen): TemplateResult {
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
