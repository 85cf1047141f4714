import { nothing } from 'lit';
import { LatestTask } from '../../../core/latest-task.js';
import type { Problem } from '../../../core/problem.js';
import type { Position } from '../../../core/rules/position.js';
import { readChoice, readFreeText } from '../../../core/setting-values.js';
import { type DailySeries, readSeries, todayIn } from '../../../engine/daily/series.js';
import { Bookmark } from '../../../game/progress/places.js';
import { readLinkAddress } from '../../../platform/browser/addresses.js';
import { watchClock } from '../../../platform/browser/page.js';
import { LayoutController } from '../../../platform/element/layout-controller.js';
import { PresenceController } from '../../../platform/element/presence-controller.js';
import type { WidgetController } from '../../../platform/element/widget-element.js';
import type { Say } from '../../../platform/language/translator.js';
import { browserStore, watchStorage } from '../../../platform/storage/browser-store.js';
import type { Action } from '../../../platform/ui/buttons.js';
import { problemView } from '../../../platform/ui/problem.js';
import { startOf } from '../../../platform/worker/runners.js';
import { CheckedSpecials, specialsReader } from '../checked-specials.js';
import { totalsOf } from '../day-history.js';
import { Days, seriesName } from '../days.js';
import { recipeOfDay } from '../puzzle-of-day.js';
import type { PegSolitaireTeaser } from './peg-solitaire-teaser.js';
import { type Teaser, teaserLayout, teaserView } from './teaser-view.js';

/** Joins a `<peg-solitaire-teaser>` to its series, the clock and the reader's storage. */
export class TeaserController implements WidgetController {
  readonly #element: PegSolitaireTeaser;
  readonly #layout: LayoutController;
  readonly #making = new LatestTask((problem) => this.fail(problem));
  #settings: { href: string; heading: string; isReading: boolean } | undefined;
  #series: DailySeries | undefined;
  #specials: CheckedSpecials | undefined;
  #trouble: { problem: Problem; wayOut?: Action } | undefined;
  /** The date that is being made or shown, and its figure once that is made. */
  #date = '';
  #start: Position | undefined;

  constructor(element: PegSolitaireTeaser) {
    this.#element = element;
    this.#layout = new LayoutController(element, teaserLayout);
    new PresenceController(element, {
      arrived: (signal) => {
        watchClock((isSeenAgain) => this.#followClock(isSeenAgain), signal);
        watchStorage(() => element.requestUpdate(), signal);
        this.#making.resume();
        this.#followClock(false);
      },
      left: () => this.#making.suspend(),
    });
  }

  get loaded(): Promise<unknown>[] {
    return [this.#making.settled];
  }

  get mood(): string {
    return this.#layout.classes;
  }

  configure(): void {
    const element = this.#element;
    const series = readSeries(element, () => specialsReader.need());
    this.#settings = {
      href: readLinkAddress('href', element.href),
      heading: readFreeText('heading', element.heading),
      isReading: readChoice('storage', element.storage, ['game', 'none']) !== 'none',
    };
    if (!element.href) console.warn(`<${element.localName}> needs href, the address of the daily.`);
    if (!this.#trouble && JSON.stringify(series) === JSON.stringify(this.#series)) return;
    this.#trouble = undefined;
    this.#series = series;
    this.#specials = new CheckedSpecials(series, element.localName);
    this.#makeToday();
  }

  fail(problem: Problem, wayOut?: Action): void {
    this.#making.cancel();
    this.#trouble = { problem, wayOut };
    this.#element.report(problem, () => this.#trouble?.problem === problem);
    this.#element.requestUpdate();
  }

  view(say: Say): unknown {
    if (this.#trouble) return problemView(this.#trouble, say);
    if (!this.#series) return nothing;
    const [series, date] = [this.#series, this.#date];
    const { href, heading, isReading } = this.#settings!;
    const days = isReading ? new Days(browserStore, seriesName(series)).all() : new Map();
    const card: Teaser = {
      href,
      heading: heading || say('dailyHeading'),
      series,
      date,
      start: this.#start,
      special: this.#specials!.on(date),
      day: days.get(date),
      streak: totalsOf(days, date).streak,
      follow: () => isReading && this.#leadToToday(),
    };
    return teaserView(card, say);
  }

  /** The daily goes back to a day that was left a moment ago, but the card has promised today's. */
  #leadToToday(): void {
    const bookmark = new Bookmark(browserStore, `day:${seriesName(this.#series!)}`);
    if (bookmark.place) bookmark.set(this.#date);
  }

  #followClock(isSeenAgain: boolean): void {
    const isNewDay = this.#series && todayIn(this.#series) !== this.#date;
    if (isNewDay && !this.#trouble) this.#makeToday();
    if (isNewDay || isSeenAgain) this.#element.requestUpdate();
  }

  #makeToday(): void {
    const [series, specials] = [this.#series!, this.#specials!];
    const date = todayIn(series);
    this.#date = date;
    this.#start = undefined;
    this.#making.start(async (signal) => {
      if (date < series.since) return;
      await specials.check(date, signal);
      const start = await startOf(recipeOfDay(series, date, specials.on(date)), signal);
      if (signal.aborted) return;
      this.#start = start;
      this.#element.requestUpdate();
    });
  }
}
