import { isDate, nextDayStart } from '../../core/dates.js';
import { Problem } from '../../core/problem.js';
import { formatCode } from '../../core/rules/code.js';
import { type DailySeries, readDayOrToday, recipeOn, todayIn } from '../../engine/daily/series.js';
import { type Recipe, seedOf } from '../../engine/recipe.js';
import type { HostedPuzzle } from '../../game/player/deal.js';
import type { HostSession } from '../../game/owners/owner-controller.js';
import type { GameView } from '../../game/model/play-state.js';
import { type GameState, snapshot } from '../../game/player/snapshot.js';
import { Bookmark, type LastPlace, isThisSitting } from '../../game/progress/places.js';
import { Progress } from '../../game/progress/progress.js';
import { runOfResult } from '../../game/progress/result.js';
import { savedGameKey } from '../../game/progress/saved-games.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import { type History, type Totals, resultsOf, totalsOf } from './day-history.js';
import { DayResults } from './day-results.js';
import { type Day, Days, seriesName } from './days.js';

/** A series has one saved game for each day, on whichever page of the site it stands. */
const PLACE = 'daily';

export interface DayDetail extends GameState {
  date: string;
  streak: number;
}

export interface DailySettings extends DailySeries {
  /** The day that the page asks for. Empty for today. */
  readonly date: string;
  /** The day that the page's address asks for, if it does. */
  readonly linkedDay?: string;
}

export interface OpenDay extends HostedPuzzle {
  readonly date: string;
}

export interface DailyListener {
  changed(): void;
  /** A day has its first result, or a better one. */
  improved(detail: DayDetail): void;
}

/** One series of daily puzzles: which day is open, and how each has gone. */
export class DailySession implements HostSession<OpenDay> {
  readonly settings: DailySettings;
  readonly #store: ElementStore;
  readonly #bookmark: Bookmark;
  readonly #now: () => Date;
  readonly #listener: DailyListener;
  readonly #days: Days;
  #today: string;
  #opened: OpenDay | undefined;
  /** When that day was last played or chosen. */
  #playedAt = 0;
  /** Whether the open day's game has been told of a result. */
  #hadResult = false;
  /** Years of days are slow to read and to count, so only what has changed is read again. */
  #knownDays: Map<string, Day> | undefined;
  #totals: Totals | undefined;

  constructor(
    settings: DailySettings,
    store: ElementStore,
    now: () => Date,
    listener: DailyListener,
  ) {
    this.settings = settings;
    this.#store = store;
    this.#now = now;
    this.#listener = listener;
    this.#days = new Days(store, this.#seriesName);
    this.#bookmark = new Bookmark(store, `day:${this.#seriesName}`);
    this.#today = this.#dateNow;
    this.resume();
  }

  get today(): string {
    return this.#today;
  }

  /** Absent until the series' first day has come. */
  get opened(): OpenDay | undefined {
    return this.#opened;
  }

  get days(): ReadonlyMap<string, Day> {
    this.#knownDays ??= this.#days.all();
    return this.#knownDays;
  }

  get totals(): Totals {
    this.#totals ??= totalsOf(this.days, this.#today);
    return this.#totals;
  }

  get history(): History {
    this.reread();
    return { ...this.totals, days: resultsOf(this.days, this.#today) };
  }

  get msToNextDay(): number {
    const now = this.#now();
    return nextDayStart(now, this.#timeZone).getTime() - now.getTime();
  }

  canOpen(date: string): boolean {
    return date >= this.settings.since && date <= this.#today;
  }

  /** The player goes to a day. */
  open(date: string): void {
    this.#readClock();
    if (!this.canOpen(date)) return;
    if (date !== this.#opened?.date) this.#open(date);
    this.#notePlay(date);
  }

  resume(): void {
    const asked = this.settings.date || this.#linkedDay();
    const left = asked || this.#bookmark.isOwn ? undefined : this.#placeLeft();
    const date = this.#bookmark.isOwn ? this.#opened!.date : asked || left?.at || this.#today;
    if (left) this.#playedAt = left.savedAt;
    // A day that has had its first result elsewhere opens again, on its card.
    const isNews = date !== this.#opened?.date || (!this.#hadResult && !!this.#days.get(date).best);
    if (date >= this.settings.since && isNews) this.#open(date);
  }

  /** Opens the day that a script names, or else today. Throws a `Problem` if there is no such day. */
  openAsked(day: unknown): void {
    this.#readClock();
    const date = readDayOrToday(day) || this.#today;
    const range = { date, since: this.settings.since, today: this.#today };
    if (!this.canOpen(date)) throw new Problem('noSuchDay', range, 'date');
    this.open(date);
  }

  /** Reads what is stored under these keys again, or else everything. */
  reread(keys?: readonly string[]): void {
    this.#readClock();
    if (!keys) this.#knownDays = undefined;
    for (const date of this.#days.datesOf(keys ?? []))
      this.#knownDays?.set(date, this.#days.get(date));
  }

  /** Another day gives way to today, unless it is asked for, or was played or chosen in this sitting. */
  followClock(): void {
    if (this.#dateNow !== this.#today) this.#readClock();
    const date = this.#opened?.date;
    const stays =
      date === this.#today ||
      !!this.settings.date ||
      (!!date && date === this.#linkedDay()) ||
      isThisSitting(this.#playedAt, this.#now());
    if (!stays && this.canOpen(this.#today)) this.#open(this.#today);
    this.#listener.changed();
  }

  /** The streak depends on the date, so the totals are counted again. */
  #readClock(): void {
    this.#today = this.#dateNow;
    this.#totals = undefined;
  }

  #notePlay(date: string): void {
    this.#playedAt = this.#now().getTime();
    this.#bookmark.set(date, this.#now());
  }

  #linkedDay(): string | undefined {
    const { linkedDay } = this.settings;
    return linkedDay && this.canOpen(linkedDay) ? linkedDay : undefined;
  }

  /** The day that was played or chosen in this sitting, unless the player has ended it. */
  #placeLeft(): LastPlace | undefined {
    const { place } = this.#bookmark;
    if (!place || !isDate(place.at) || !this.canOpen(place.at)) return undefined;
    const special = this.settings.specials[place.at];
    const recipe: Recipe = special
      ? { type: 'puzzle', ...special }
      : recipeOn(this.settings, place.at);
    const key = savedGameKey(this.#placeOf(place.at), recipe);
    const hasEnded =
      !!this.#days.get(place.at).best && !new Progress(this.#store).savedGames.get(key)?.run.begun;
    return isThisSitting(place.savedAt, this.#now()) && !hasEnded ? place : undefined;
  }

  /** An ordinary day's seed holds its date. A special's puzzle may stand on other days too. */
  #placeOf(date: string): string {
    return this.settings.specials[date] ? `${PLACE}:${this.#seriesName}:${date}` : PLACE;
  }

  get #seriesName(): string {
    return seriesName(this.settings);
  }

  get #timeZone(): string | undefined {
    return this.settings.recipe.timeZone || undefined;
  }

  get #dateNow(): string {
    return todayIn(this.settings, this.#now());
  }

  #open(date: string): void {
    const results = new DayResults(this.#days, date, {
      today: () => this.#dateNow,
      played: () => this.#notePlay(date),
      store: this.#store,
      add: (news) => this.#add(date, news),
      improved: (game) => {
        this.#hadResult = true;
        this.#listener.improved({
          ...snapshot(game, this.#seedOf(date, game)),
          date,
          streak: this.totals.streak,
        });
      },
    });
    this.#opened = {
      date,
      results,
      store: this.#store,
      place: this.#placeOf(date),
      runToOpen: (run) => (results.best && runOfResult(results.best, run.start)) ?? run,
    };
    this.#hadResult = !!results.best;
    this.#listener.changed();
  }

  #seedOf(date: string, { state }: GameView): string | null {
    const isSpecial = this.settings.specials[date]?.puzzle === formatCode(state.run.start);
    return isSpecial ? null : seedOf(recipeOn(this.settings, date));
  }

  #add(date: string, news: Partial<Day>): boolean {
    const write = (): boolean => this.#days.add(date, news);
    const isStored = new Progress(this.#store).writeMakingRoom(this.#now(), write);
    this.reread([this.#days.keyOf(date)]);
    this.#listener.changed();
    return isStored;
  }
}
