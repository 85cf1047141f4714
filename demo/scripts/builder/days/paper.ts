import { strToU8, zipSync } from 'fflate';
import { type TemplateResult, html } from 'lit';
import { puzzleColumn, solutionColumn } from '../../../../src/board/column.js';
import { type Shape, svgFile } from '../../../../src/board/diagram.js';
import { elementOf } from '../../../../src/board/shape-element.js';
import { LatestTask } from '../../../../src/core/latest-task.js';
import { namedBoard } from '../../../../src/core/rules/named-boards.js';
import type { DayOfSeries } from '../../../../src/engine/daily/day.js';
import { knownLanguage } from '../../../../src/hosts/embed/languages.js';
import type { Query } from '../../../../src/hosts/embed/query.js';
import { download } from '../../../../src/platform/browser/download.js';
import { fetchLanguage } from '../../../../src/platform/language/fetch-language.js';
import { translator } from '../../../../src/platform/language/translator.js';
import { find, make } from '../../dom.js';
import { seriesOf } from '../../jobs/jobs.js';
import { runJob } from '../../jobs/run.js';
import { inEnglish } from '../../problems.js';
import { button, input, pageControl } from '../controls.js';
import { desk } from '../desk.js';
import { datesFrom, longDate } from './dates.js';

/** A year, which takes some seconds to make. */
const MAX_DAYS = 366;

type Part = 'puzzle' | 'solution';

interface PrintedDay {
  name: string;
  puzzle: Shape;
  solution: Shape;
}

const length = pageControl('days', 'Days, from this one', '7');
let status = '';

function tell(text: string): void {
  status = text;
  desk.changed();
}

const making = new LatestTask((problem) => tell(inEnglish(problem)));
addEventListener('afterprint', () => document.body.classList.remove('printing'));

/** Prints the days from `first` on, or saves them as files. */
export function paperView(first: string): TemplateResult {
  const save = (part: Part) => (): void => makeDays(first, 1, ([day]) => saveOne(day, part));
  return html`<h3>The paper edition</h3>
    <p class="note">Each puzzle is 45 mm wide, in black and white, with its solution apart.</p>
    <div class="actions">
      ${input(length, { type: 'number' })}
      ${button('print-days', 'Print', () => makeDays(first, Number(length.value), printDays))}
      ${button('save-days', 'Save as SVG', () => makeDays(first, Number(length.value), saveZip))}
    </div>
    <p class="note">
      This day alone as SVG: ${button('save-puzzle', 'the puzzle', save('puzzle'), 'link')} or
      ${button('save-solution', 'its solution', save('solution'), 'link')}
    </p>
    <p id="paper-status" class="note" role="status">${status}</p>`;
}

function makeDays(first: string, count: number, use: (days: PrintedDay[]) => void): void {
  if (!Number.isInteger(count) || count < 1 || count > MAX_DAYS)
    return tell(`Take from 1 to ${MAX_DAYS} days at a time.`);
  const settings = desk.daily.attributes;
  const dates = datesFrom(first, count);
  const onProgress = (done: number): void => tell(`Making day ${done} of ${count}…`);
  making.start(async (signal) => {
    await fetchLanguage(settings.lang ?? '');
    const days = await runJob('days', [settings, dates], { signal, onProgress });
    tell('');
    use(days.map((day, i) => printedDay(day, dates[i], settings)));
  });
}

function printedDay(day: DayOfSeries, date: string, settings: Query): PrintedDay {
  const { heading, lang } = settings;
  const { say, language } = translator(knownLanguage(lang ?? '') ?? 'en-GB', undefined);
  const number = say('dayNumber', { number: `${day.number}` });
  const par = day.par === null ? '' : ` · ${say('parIs', { count: day.par })}`;
  // A paper prints the usual rules once, so only a day with other rules has its own.
  const { goal, board } = day.start;
  const isUsual =
    goal === null && board.lattice === namedBoard(seriesOf(settings).recipe.board).lattice;
  const rule = say(goal === null ? 'rules' : 'rulesRinged', {
    lines: say(`${board.lattice}Lines`),
  });
  const when = longDate(date, language);
  return {
    name: `${date}-no-${day.number}`,
    puzzle: puzzleColumn(day.start, {
      heading: heading || say('dailyHeading'),
      lines: [number + par, when, day.special?.title ?? '', isUsual ? '' : rule].filter(Boolean),
    }),
    solution: solutionColumn(day.start.board, day.solution, {
      heading: `${say('solution')} ${number}`,
      lines: [when],
    }),
  };
}

const fileName = (day: PrintedDay, part: Part): string =>
  `${day.name}${part === 'solution' ? '-solution' : ''}.svg`;

function saveOne(day: PrintedDay, part: Part): void {
  download(fileName(day, part), 'image/svg+xml', svgFile(day[part]));
}

function saveZip(days: PrintedDay[]): void {
  const files = days.flatMap((day) =>
    (['puzzle', 'solution'] as const).map((part) => [
      fileName(day, part),
      strToU8(svgFile(day[part])),
    ]),
  );
  const zip = zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
  download(`peg-solitaire-from-${days[0].name}.zip`, 'application/zip', zip);
}

/** The solutions start on a page of their own. */
function printDays(days: PrintedDay[]): void {
  const page = (part: Part): HTMLElement =>
    make('div', {}, ...days.map((day) => elementOf(day[part])));
  find('#edition').replaceChildren(page('puzzle'), page('solution'));
  document.body.classList.add('printing');
  print();
}
