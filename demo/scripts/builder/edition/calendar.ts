import { SVG_NAMESPACE } from '../../../../src/board/diagram.js';
import { addDays, weekdayOf } from '../../../../src/core/dates.js';
import { LatestTask } from '../../../../src/core/latest-task.js';
import { formatCode } from '../../../../src/core/rules/code.js';
import type { Query } from '../../../../src/hosts/embed/query.js';
import { find, findAll, make } from '../../dom.js';
import { seriesOf } from '../../jobs/jobs.js';
import { runJob } from '../../jobs/run.js';
import { drawThumbnail } from '../../thumbnail.js';
import { datesFrom, longDate, shortDate } from './dates.js';

const WEEK = 7;
const DAYS_SHOWN = 4 * WEEK;

/** The coming weeks of a series, as figures. */
export class Calendar {
  readonly #grid = find('#calendar');
  readonly #choose: (date: string) => void;
  readonly #drawing = new LatestTask(() => undefined);
  #settings: Query = {};
  /** Where the calendar begins if it has not been turned, and by how many days it has been. */
  #start = '';
  #turned = 0;
  #chosen = '';

  constructor(choose: (date: string) => void) {
    this.#choose = choose;
    find('#earlier').addEventListener('click', () => this.#turn(-DAYS_SHOWN));
    find('#later').addEventListener('click', () => this.#turn(DAYS_SHOWN));
  }

  /** `settings` make the series, and `first` is the first day that is of interest. */
  show(settings: Query, first: string, chosen: string): void {
    const start = addDays(first, -weekdayOf(first));
    const isSame =
      start === this.#start && JSON.stringify(settings) === JSON.stringify(this.#settings);
    if (start !== this.#start) this.#turned = 0;
    [this.#settings, this.#start, this.#chosen] = [settings, start, chosen];
    if (isSame) this.#markChosen();
    else this.#draw();
  }

  #turn(days: number): void {
    const last = addDays(this.#start, this.#turned + days + DAYS_SHOWN - 1);
    if (last < seriesOf(this.#settings).since) return;
    this.#turned += days;
    this.#draw();
  }

  #draw(): void {
    const settings = this.#settings;
    const { since } = seriesOf(settings);
    const dates = datesFrom(addDays(this.#start, this.#turned), DAYS_SHOWN);
    find('#weeks').textContent =
      `${shortDate(dates[0])} to ${shortDate(dates.at(-1)!)} ${dates.at(-1)!.slice(0, 4)}`;
    find('#earlier').setAttribute('aria-disabled', `${dates[0] <= since}`);
    const cells = dates.map((date) => (date < since ? make('span', {}) : this.#cell(date)));
    this.#grid.replaceChildren(...cells);
    this.#markChosen();
    this.#drawing.start(async (signal) => {
      for (const cell of findAll('button', this.#grid)) {
        const date = cell.dataset.date!;
        const [{ start, number, par, special }] = await runJob('days', [settings, [date]], {
          signal,
        });
        drawThumbnail(find<SVGElement>('svg', cell), formatCode(start));
        cell.classList.toggle('special', !!special);
        const facts = [longDate(date), `No. ${number}`, par && `par ${par}`, special && 'special'];
        cell.title = facts.filter(Boolean).join(', ');
        cell.setAttribute('aria-label', `${shortDate(date)}: ${cell.title}`);
      }
    });
  }

  #cell(date: string): HTMLElement {
    const figure = document.createElementNS(SVG_NAMESPACE, 'svg');
    const cell = make(
      'button',
      { type: 'button', className: 'thumbnail' },
      figure,
      shortDate(date),
    );
    cell.dataset.date = date;
    cell.addEventListener('click', () => this.#choose(date));
    return cell;
  }

  #markChosen(): void {
    for (const cell of findAll('button', this.#grid))
      cell.setAttribute('aria-pressed', `${cell.dataset.date === this.#chosen}`);
  }
}
