import { strToU8, zipSync } from 'fflate';
import { puzzleColumn, solutionColumn } from '../../../../src/board/column.js';
import { type Shape, svgFile } from '../../../../src/board/diagram.js';
import { elementOf } from '../../../../src/board/shape-element.js';
import { addDays, daysBetween, isDate } from '../../../../src/core/dates.js';
import { LatestTask } from '../../../../src/core/latest-task.js';
import type { DayOfSeries } from '../../../../src/engine/daily/day.js';
import { knownLanguage } from '../../../../src/hosts/embed/languages.js';
import type { Query } from '../../../../src/hosts/embed/query.js';
import { download } from '../../../../src/platform/browser/download.js';
import { fetchLanguage } from '../../../../src/platform/language/fetch-language.js';
import { translator } from '../../../../src/platform/language/translator.js';
import { announce, find, make } from '../../dom.js';
import { seriesOf } from '../../jobs/jobs.js';
import { runJob } from '../../jobs/run.js';
import { inEnglish } from '../../problems.js';
import { datesFrom, longDate } from './dates.js';

/** A year, which takes some seconds to make. */
const MAX_DAYS = 366;

interface PrintedDay {
  name: string;
  puzzle: Shape;
  solution: Shape;
}

/** Prints a range of days, or saves them as files. */
export class PaperEdition {
  readonly #from = find<HTMLInputElement>('#from');
  readonly #to = find<HTMLInputElement>('#to');
  readonly #status = find('#paper-status');
  readonly #making = new LatestTask((problem) => this.#say(inEnglish(problem)));
  #settings: Query = {};
  #chosen = '';
  #isRangeOwn = false;

  constructor() {
    for (const field of [this.#from, this.#to])
      field.addEventListener('input', () => (this.#isRangeOwn = true));
    const onPress = (id: string, act: () => void): void => find(id).addEventListener('click', act);
    onPress('#print-days', () => this.#withRange(printDays));
    onPress('#save-days', () => this.#withRange(saveZip));
    for (const part of ['puzzle', 'solution'] as const)
      onPress(`#save-${part}`, () => this.#make([this.#chosen], ([day]) => saveOne(day, part)));
    addEventListener('afterprint', () => document.body.classList.remove('printing'));
  }

  /** Until the editor sets a range, it is the week that begins on the chosen day. */
  show(settings: Query, chosen: string): void {
    this.#settings = settings;
    this.#chosen = chosen;
    if (this.#isRangeOwn) return;
    this.#from.value = chosen;
    this.#to.value = addDays(chosen, 6);
  }

  #withRange(use: (days: PrintedDay[]) => void): void {
    const [from, to] = [this.#from.value, this.#to.value];
    if (!isDate(from) || !isDate(to)) return this.#say('Give both dates in full.');
    const { since } = seriesOf(this.#settings);
    const count = daysBetween(from, to) + 1;
    if (from < since) return this.#say(`The series begins on ${longDate(since)}.`);
    if (count < 1) return this.#say('The last day lies before the first.');
    if (count > MAX_DAYS) return this.#say(`Take at most ${MAX_DAYS} days at a time.`);
    this.#make(datesFrom(from, count), use);
  }

  #make(dates: string[], use: (days: PrintedDay[]) => void): void {
    const settings = this.#settings;
    const onProgress = (done: number): void => this.#say(`Making day ${done} of ${dates.length}…`);
    this.#making.start(async (signal) => {
      await fetchLanguage(settings.lang ?? '');
      const days = await runJob('days', [settings, dates], { signal, onProgress });
      this.#say('');
      use(days.map((day, i) => printedDay(day, dates[i], settings)));
    });
  }

  #say(text: string): void {
    announce(this.#status, text);
  }
}

function printedDay(day: DayOfSeries, date: string, { heading, lang }: Query): PrintedDay {
  const { say, language } = translator(knownLanguage(lang ?? '') ?? 'en-GB', undefined);
  const number = say('dayNumber', { number: `${day.number}` });
  const par = day.par === null ? '' : ` · ${say('parIs', { count: day.par })}`;
  // A paper prints the usual rules once, so only a day with other rules has its own.
  const ringRule =
    day.start.goal === null
      ? ''
      : say('rulesRinged', { lines: say(`${day.start.board.lattice}Lines`) });
  const when = longDate(date, language);
  return {
    name: `${date}-no-${day.number}`,
    puzzle: puzzleColumn(day.start, {
      heading: heading || say('dailyHeading'),
      lines: [number + par, when, day.special?.title ?? '', ringRule].filter(Boolean),
    }),
    solution: solutionColumn(day.start.board, day.solution, {
      heading: `${say('solution')} ${number}`,
      lines: [when],
    }),
  };
}

const fileName = (day: PrintedDay, part: 'puzzle' | 'solution'): string =>
  `${day.name}${part === 'solution' ? '-solution' : ''}.svg`;

function saveOne(day: PrintedDay, part: 'puzzle' | 'solution'): void {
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
  const page = (part: 'puzzle' | 'solution'): HTMLElement =>
    make('div', {}, ...days.map((day) => elementOf(day[part])));
  find('#edition').replaceChildren(page('puzzle'), page('solution'));
  document.body.classList.add('printing');
  print();
}
