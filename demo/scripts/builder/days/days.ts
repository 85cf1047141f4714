// What an editor does with the days of their series: look ahead, play, replace and print.
import { type TemplateResult, html, nothing } from 'lit';
import { addDays, daysBetween, isDate, weekdayOf } from '../../../../src/core/dates.js';
import { type DailySeries, todayIn } from '../../../../src/engine/daily/series.js';
import { fieldsOfEntry, typedEntries } from '../../../../src/engine/daily/specials.js';
import { DAILY } from '../../../../src/hosts/embed/elements.js';
import { type Query, SERIES, pick } from '../../../../src/hosts/embed/query.js';
import { find } from '../../dom.js';
import { seriesOf } from '../../jobs/jobs.js';
import { button, input, select } from '../controls.js';
import { desk } from '../desk.js';
import { FIGURES, field } from '../fields.js';
import { preview } from '../preview.js';
import { DAYS_SHOWN, calendarView } from './calendar.js';
import { longDate } from './dates.js';
import { paperView } from './paper.js';

/** Leaves room for a year on paper before dates get a fifth digit. */
const LAST_DAY = '9990-12-31';

let isOpen = false;
/** What the date field holds, which may be half typed or lie before the first day. */
let typedDate: string | undefined;
/** The title as it is being typed, with spaces that the list of specials does not keep. */
let typedTitle = '';

/** The verdict says what is wrong with one that cannot be read. */
function readableSeries(): DailySeries | undefined {
  try {
    return seriesOf(desk.daily.attributes);
  } catch {
    return undefined;
  }
}

/** Today, or the first day of a series that has not begun. */
const nextDay = (series: DailySeries): string => [series.since, todayIn(series)].sort()[1];

function chosenDay(series: DailySeries): string {
  const date = typedDate ?? '';
  return isDate(date) && date >= series.since && date <= LAST_DAY ? date : nextDay(series);
}

/** Empty unless the date field holds something else than a day of the series. */
function faultOfDay(series: DailySeries): string {
  const isDay = typedDate === undefined || typedDate === chosenDay(series);
  return isDay ? '' : `Choose a day from ${longDate(series.since)} on.`;
}

function choose(date: string): void {
  typedDate = date;
  desk.changed();
}

/** The date that the preview must be told, if it would not open that day by itself. */
export function dayToPreview(): Query {
  const series = desk.work.tag === DAILY && readableSeries();
  if (!series) return {};
  const date = isOpen ? chosenDay(series) : nextDay(series);
  return date === todayIn(series) ? {} : { date };
}

const entries = (): string[] => typedEntries(desk.daily.attributes.specials ?? '');

/** With no puzzle, the day gets its ordinary one back. */
function setSpecial(date: string, puzzle: string, title: string): void {
  const others = entries().filter((entry) => fieldsOfEntry(entry).date !== date);
  // A semicolon would end the entry.
  const own = puzzle ? [`${date} ${puzzle} ${title.replaceAll(';', ',')}`] : [];
  const all = [...others, ...own].map((entry) => entry.trim());
  desk.edit({ specials: all.sort().join(';') });
}

function specialOn(date: string): Record<'puzzle' | 'title', string> {
  return fieldsOfEntry(entries().find((entry) => fieldsOfEntry(entry).date === date) ?? '');
}

function dateField(series: DailySeries, label: string): TemplateResult {
  const value = typedDate ?? nextDay(series);
  return input({ name: 'day', label, value, set: choose }, { type: 'date' });
}

/** Stands under a drawing. `puzzle` is empty until it is known to have a solution. */
export function asSpecialView(puzzle: string): TemplateResult | typeof nothing {
  const series = readableSeries();
  if (!series) return nothing;
  const date = chosenDay(series);
  const use = (): void => {
    isOpen = true;
    desk.chooseKind('draw');
    desk.show(DAILY);
    setSpecial(date, puzzle, specialOn(date).title);
    find('[name="title"]').focus();
  };
  const obstacle = puzzle ? faultOfDay(series) : 'A special needs a solution.';
  return html`<div class="fields">
    ${dateField(series, 'A day of your daily')}
    ${obstacle ? html`<p class="note">${obstacle}</p>` : button('as-special', 'Make it that day’s special', use)}
  </div>`;
}

export function daysView(): TemplateResult {
  const series = readableSeries();
  const toggle = ({ target }: Event): void => {
    isOpen = (target as HTMLDetailsElement).open;
    desk.changed();
  };
  return html`<details id="days" .open=${isOpen} @toggle=${toggle}>
    <summary>Coming days, specials and print</summary>
    ${isOpen && series ? openDays(series) : nothing}
  </details>`;
}

function openDays(series: DailySeries): TemplateResult {
  const date = chosenDay(series);
  const thisMonday = addDays(nextDay(series), -weekdayOf(nextDay(series)));
  const turns = Math.floor(daysBetween(thisMonday, date) / DAYS_SHOWN);
  const monday = addDays(thisMonday, turns * DAYS_SHOWN);
  const turn = (days: number) => (): void => choose([series.since, addDays(date, days)].sort()[1]);

  const { puzzle, title } = specialOn(date);
  const puzzles = {
    '': 'As usual',
    ...FIGURES,
    ...(desk.drawing && { [desk.drawing]: 'Your drawing' }),
  };
  const setTitle = (typed: string): void => setSpecial(date, puzzle, (typedTitle = typed));
  const shownTitle = typedTitle.replace(/\s+/g, ' ').trim() === title ? typedTitle : title;
  const titleField = input(
    { name: 'title', label: 'Title', value: shownTitle, set: setTitle },
    { hint: 'Optional' },
  );
  const set = (chosen: string): void => setSpecial(date, chosen, title);

  return html`<div class="actions">
      ${dateField(series, 'Go to a day')} ${button('earlier', 'Earlier', turn(-DAYS_SHOWN))}
      ${button('later', 'Later', turn(DAYS_SHOWN))}
    </div>
    <p id="day-fault" class="warning" role="status">${faultOfDay(series)}</p>
    ${calendarView(pick(desk.daily.attributes, SERIES), monday, date, choose)}
    <h3>${longDate(date)} ${button('play-day', 'Play it', () => preview.focus(), 'link')}</h3>
    <div class="fields">
      ${select({ name: 'special', label: 'Its puzzle', value: puzzle, set }, puzzles)}
      ${puzzle ? titleField : nothing} ${field('specials')}
    </div>
    ${paperView(date)}`;
}
