import { MINUTE_MS, dayAt, isDate, nextDayStart } from '../../core/dates.js';
import { Problem } from '../../core/problem.js';
import { formatCode } from '../../core/rules/code.js';
import { type DailySeries, readDayOrToday, recipeOn, todayIn } from '../../engine/daily/series.js';
import { seedOf } from '../../engine/recipe.js';
import type { HostedPuzzle } from '../../game/host/game-host.js';
import type { HostSession } from '../../game/host/host-controller.js';
import type { GameView } from '../../game/model/play-state.js';
import { type GameState, snapshot } from '../../game/model/snapshot.js';
import { Bookmark } from '../../game/progress/places.js';
import { Progress } from '../../game/progress/progress.js';
import { runOfResult } from '../../game/progress/result.js';
import { savedGameKey } from '../../game/progress/saved-games.js';
import { SAME_SITTING_MS } from '../../game/session/save-slot.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import { type History, type Totals, resultsOf, totalsOf } from './day-history.js';
import { DayResults } from './day-results.js';
import { type Day, Days, seriesName } from './days.js';

/** A series has one saved game for each day, on whichever page of the site it stands. */
const PLACE = 'daily';
const A_WHILE_MS = 10 * MINUTE_MS;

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
  /** What the date was when that day was opened. */
  #openedOn = '';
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
    return { ...this.totals, days: resultsOf(this.days) };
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
    this.#bookmark.set(date, this.#now());
    if (date !== this.#opened?.date) this.#open(date);
  }

  resume(): void {
    const date = this.#bookmark.isOwn
      ? this.#opened!.date
      : this.settings.date || this.#linkedDay() || this.#dayLeft() || this.#today;
    // A day that has had its first result elsewhere opens again, on its card.
    const isNews = date !== this.#opened?.date || (!this.#hadResult && !!this.#days.get(date).best);
    if (date >= this.settings.since && isNews) this.#open(date);
  }

  keepPlace(): void {
    if (this.#bookmark.isOwn) this.#bookmark.set(this.#opened!.date, this.#now());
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

  /** On a new day, a puzzle that has not been touched gives way to today's. */
  followClock(): void {
    this.#moveOnIf(!this.#opened || !this.#days.get(this.#opened.date).begun);
  }

  /** The page is seen again. A result, or a fresh start, that was left a while ago gives way too. */
  comeBack(isUnderWay: boolean): void {
    this.reread();
    this.followClock();
    this.#moveOnIf(!isUnderWay && this.#now().getTime() - this.#playedAt > A_WHILE_MS);
  }

  /** The streak depends on the date, so the totals are counted again. */
  #readClock(): void {
    this.#today = this.#dateNow;
    this.#totals = undefined;
  }

  #moveOnIf(mayLeave: boolean): void {
    if (this.#dateNow !== this.#today) this.#readClock();
    const isNewDay = this.#today !== this.#openedOn && !this.settings.date;
    if (isNewDay && mayLeave && this.canOpen(this.#today) && this.#opened?.date !== this.#today)
      this.#open(this.#today);
    this.#listener.changed();
  }

  #linkedDay(): string | undefined {
    const { linkedDay } = this.settings;
    return linkedDay && this.canOpen(linkedDay) ? linkedDay : undefined;
  }

  /** The day that was left a moment ago, or in this sitting with its game under way. */
  #dayLeft(): string | undefined {
    const { savedGames } = new Progress(this.#store);
    const keyOf = (date: string): string => savedGameKey(PLACE, recipeOn(this.settings, date));
    // Earlier releases stored no place.
    const left = this.#bookmark.place ?? savedGames.latestDay(keyOf);
    if (!left || !isDate(left.at) || !this.canOpen(left.at)) return undefined;
    // Another device's clock may be far ahead.
    const timeAway = Math.abs(this.#now().getTime() - left.savedAt);
    const special = this.settings.specials[left.at];
    const keys = [keyOf(left.at)];
    if (special) keys.push(savedGameKey(this.#placeOf(left.at), { type: 'puzzle', ...special }));
    if (keys.some((key) => savedGames.get(key)?.run.begun))
      return timeAway <= SAME_SITTING_MS ? left.at : undefined;
    const isSameDay = dayAt(new Date(left.savedAt), this.#timeZone) === this.#today;
    return isSameDay && timeAway <= A_WHILE_MS ? left.at : undefined;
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
      played: () => {
        this.#playedAt = this.#now().getTime();
        this.#bookmark.set(date, this.#now());
      },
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
    this.#openedOn = this.#today;
    this.#playedAt = this.#now().getTime();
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
