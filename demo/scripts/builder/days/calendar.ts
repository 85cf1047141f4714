// Four weeks of a series, as figures.
import { type TemplateResult, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { SVG_NAMESPACE } from '../../../../src/board/diagram.js';
import { LatestTask } from '../../../../src/core/latest-task.js';
import { formatCode } from '../../../../src/core/rules/code.js';
import type { DayOfSeries } from '../../../../src/engine/daily/day.js';
import type { DailySeries } from '../../../../src/engine/daily/series.js';
import type { Query } from '../../../../src/hosts/embed/query.js';
import { seriesOf } from '../../jobs/jobs.js';
import { runJob } from '../../jobs/run.js';
import { drawThumbnail } from '../../thumbnail.js';
import { desk } from '../desk.js';
import { datesFrom, longDate, shortDate } from './dates.js';

export const DAYS_SHOWN = 28;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** By all that decides a day, so that a new special leaves the other days as they are. */
const days = new Map<string, DayOfSeries>();
const making = new LatestTask(() => undefined);
let asked = '';

const keyOf = ({ recipe, since, specials }: DailySeries, date: string): string =>
  JSON.stringify([recipe, since, date, specials[date]?.puzzle]);

function makeDays(settings: Query, dates: string[]): void {
  if (asked === JSON.stringify([settings, dates])) return;
  asked = JSON.stringify([settings, dates]);
  const series = seriesOf(settings);
  making.start(async (signal) => {
    for (const date of dates) {
      if (date < series.since || days.has(keyOf(series, date))) continue;
      const [day] = await runJob('days', [settings, [date]], { signal });
      days.set(keyOf(series, date), day);
      desk.changed();
    }
  });
}

function figureOf(day: DayOfSeries | undefined): SVGElement {
  const figure = document.createElementNS(SVG_NAMESPACE, 'svg');
  if (day) drawThumbnail(figure, formatCode(day.start));
  return figure;
}

export function calendarView(
  settings: Query,
  monday: string,
  chosen: string,
  choose: (date: string) => void,
): TemplateResult {
  const series = seriesOf(settings);
  const dates = datesFrom(monday, DAYS_SHOWN);
  makeDays(settings, dates);
  const cell = (date: string): TemplateResult => {
    if (date < series.since) return html`<span></span>`;
    const day = days.get(keyOf(series, date));
    const facts = [
      longDate(date),
      day && `No. ${day.number}`,
      day?.par && `par ${day.par}`,
      day?.special && 'special',
    ];
    const title = facts.filter(Boolean).join(', ');
    return html`<button
      type="button"
      class="thumbnail ${day?.special ? 'special' : ''}"
      data-date=${date}
      title=${title}
      aria-label="${shortDate(date)}: ${title}"
      aria-pressed=${date === chosen}
      @click=${() => choose(date)}
    >
      ${guard([day], () => figureOf(day))} ${shortDate(date)}
    </button>`;
  };
  return html`<div id="calendar" role="group" aria-label="Days">
    ${WEEKDAYS.map((name) => html`<span aria-hidden="true">${name}</span>`)} ${dates.map(cell)}
  </div>`;
}
