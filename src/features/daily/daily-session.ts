import { isDate, nextDayStart } from '../../core/dates.js';
import type { Position } from '../../core/rules/position.js';
import type { DailySeries } from '../../engine/daily/series.js';
import type { Special } from '../../engine/daily/specials.js';
import { DayInPlay } from '../../game/owners/day-in-play.js';
import { Run } from '../../game/player/run.js';
import { Bookmark, type LastPlace } from '../../game/progress/places.js';
import { type Result, readLine } from '../../game/progress/result.js';
import { lastingHelp } from '../../game/progress/results.js';
import type { Choice } from '../../game/progress/round.js';
import { SaveSlot } from '../../game/progress/save-slot.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import { type History, type Totals, resultsOf, totalsOf } from './day-history.js';
import { type Day, Days, seriesName } from './days.js';
import { recipeOfDay } from './puzzle-of-day.js';

/** A series has one saved game for each day, on whichever page of the site it stands. */
const PLACE = 'daily';

export interface DailySettings extends DailySeries {
  /** The day that the page asks for. Empty for today. */
  readonly date: string;
}

/** One series of daily puzzles: which day is open, and how each has gone. */
export class DailySession {
  readonly settings: DailySettings;
  readonly #store: ElementStore;
  readonly #bookmark: Bookmark;
  readonly #days: Days;
  readonly #inPlay: DayInPlay;
  /** The day that the page's address asks for, if it does. */
  readonly #linkedDay: string;
  /** Years of days are slow to read and to count, so only what has changed is read again. */
  #knownDays: Map<string, Day> | undefined;
  #totals: (Totals & { today: string }) | undefined;

  constructor(settings: DailySettings, store: ElementStore, linkedDay: string) {
    this.settings = settings;
    this.#store = store;
    this.#linkedDay = linkedDay;
    this.#days = new Days(store, seriesName(settings));
    this.#bookmark = new Bookmark(store, `day:${seriesName(settings)}`);
    this.#inPlay = new DayInPlay(settings.recipe);
    this.resume();
  }

  get today(): string {
    return this.#inPlay.today;
  }

  /** The open day. Before the series has begun, it is a day that has no puzzle. */
  get date(): string {
    return this.#inPlay.date;
  }

  /** Whether the person has played or chosen a day here. */
  get isVisited(): boolean {
    return this.#bookmark.isOwn;
  }

  get days(): ReadonlyMap<string, Day> {
    return (this.#knownDays ??= this.#days.all());
  }

  get totals(): Totals {
    const { today } = this;
    if (this.#totals?.today !== today) this.#totals = { ...totalsOf(this.days, today), today };
    return this.#totals;
  }

  get history(): History {
    this.reread();
    return { ...totalsOf(this.days, this.today), days: resultsOf(this.days, this.today) };
  }

  get msToNextDay(): number {
    const now = new Date();
    return nextDayStart(now, this.settings.recipe.timeZone || undefined).getTime() - now.getTime();
  }

  canOpen(date: string): boolean {
    return date >= this.settings.since && date <= this.today;
  }

  /** The person plays or chooses a day. */
  open(date: string): void {
    this.#inPlay.play(date);
    this.#bookmark.set(date);
  }

  /** Goes where a reload would, unless the person has done something here. */
  resume(): void {
    if (this.isVisited) return;
    this.#inPlay.resume(this.#placeLeft());
    this.#inPlay.date = this.#askedFor || this.date;
  }

  followClock(): void {
    const isAskedFor = this.settings.date || this.date === this.#askedFor;
    if (this.#inPlay.isOver && !isAskedFor) this.#inPlay.resume();
  }

  /** Reads what is stored under these keys again, or else everything. */
  reread(keys?: readonly string[]): void {
    this.#totals = undefined;
    if (!keys) this.#knownDays = undefined;
    for (const date of this.#days.datesOf(keys ?? []))
      this.#knownDays?.set(date, this.#days.get(date));
  }

  /** A day's puzzle, and where its games are kept. Its help is never forgotten. */
  choiceOf(date: string, special: Special | undefined): Choice {
    const slot = this.#slotOf(date, special);
    return {
      recipe: recipeOfDay(this.settings, date, special),
      slot,
      saved: slot.resume(),
      shelf: () => ({
        store: this.#store,
        get: () => {
          const { helped, best } = this.#days.get(date);
          return { ...lastingHelp(helped), best };
        },
        add: ({ helps, best }) => this.#add(date, { helped: helps.length > 0, best }),
      }),
      open: (run, best) => (best && runOfResult(best, run.start)) ?? run,
      played: (run) => {
        this.open(date);
        const { begun, begunOnDay } = this.#days.get(date);
        const isOnDay = this.today === date;
        if (run.jumps.length && (!begun || (isOnDay && !begunOnDay)))
          this.#add(date, { begun: true, begunOnDay: isOnDay });
      },
    };
  }

  get #askedFor(): string {
    return this.settings.date || (this.canOpen(this.#linkedDay) ? this.#linkedDay : '');
  }

  /** An ordinary day's seed holds its date. A special's puzzle may stand on other days too. */
  #slotOf(date: string, special: Special | undefined): SaveSlot {
    const { settings } = this;
    const place = settings.specials[date] ? `${PLACE}:${seriesName(settings)}:${date}` : PLACE;
    return new SaveSlot(this.#store, place, recipeOfDay(settings, date, special));
  }

  /** The day that was last played or chosen, unless the person has ended it. */
  #placeLeft(): LastPlace | undefined {
    const { place } = this.#bookmark;
    if (!place || !isDate(place.at) || !this.canOpen(place.at)) return undefined;
    const slot = this.#slotOf(place.at, this.settings.specials[place.at]);
    return this.#days.get(place.at).best && !slot.saved?.run.begun ? undefined : place;
  }

  #add(date: string, news: Partial<Day>): boolean {
    const isStored = this.#days.add(date, news);
    this.#knownDays?.set(date, this.#days.get(date));
    this.#totals = undefined;
    return isStored;
  }
}

/** The run as it ended. */
function runOfResult({ won, aided, line: pairs }: Result, start: Position): Run | undefined {
  const line = readLine(pairs, start);
  const run =
    line && new Run(start, { line, played: line.length, helpedEarlier: aided, finished: !won });
  return run?.over ? run : undefined;
}
