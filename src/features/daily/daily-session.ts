import { MINUTE_MS, dayAt, nextDayStart } from '../../core/dates.js';
import { Problem } from '../../core/problem.js';
import { type Recipe, seedOf, withSeed } from '../../engine/recipe.js';
import type { HostedPuzzle } from '../../game/host/game-host.js';
import { type GameState, snapshot } from '../../game/model/snapshot.js';
import { Progress } from '../../game/progress/progress.js';
import { runOfResult } from '../../game/progress/result.js';
import { savedGameKey } from '../../game/progress/saved-games.js';
import { SAME_SITTING_MS } from '../../game/session/save-slot.js';
import type { Store } from '../../platform/storage/store.js';
import { type DailySettings, readDayOrToday } from './daily-settings.js';
import { type History, type Totals, resultsOf, totalsOf } from './day-history.js';
import { DayResults } from './day-results.js';
import { type Day, Days } from './days.js';

/** A series has one saved game for each day, on whichever page of the site it stands. */
const PLACE = 'daily';
const A_WHILE_MS = 10 * MINUTE_MS;

export interface DayDetail extends GameState {
  date: string;
  streak: number;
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
export class DailySession {
  readonly settings: DailySettings;
  readonly store: Store;
  readonly #now: () => Date;
  readonly #listener: DailyListener;
  readonly #days: Days;
  #today: string;
  #opened: OpenDay | undefined;
  /** What the date was when that day was opened. */
  #openedOn = '';
  #playedAt = 0;
  /** Years of days are slow to read and to count, so only what has changed is read again. */
  #knownDays: Map<string, Day> | undefined;
  #totals: Totals | undefined;

  constructor(settings: DailySettings, store: Store, now: () => Date, listener: DailyListener) {
    const { series, since, date } = settings;
    this.settings = settings;
    this.store = store;
    this.#now = now;
    this.#listener = listener;
    this.#days = new Days(store, `${series.board}:${series.seed}`);
    this.#today = this.#dateAt(0);
    const first = date || (this.#dayInPlay() ?? this.#today);
    if (first >= since) this.#open(first);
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

  open(date: string): void {
    this.#readClock();
    if (!this.canOpen(date) || date === this.#opened?.date) return;
    this.#open(date);
    this.#listener.changed();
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
    this.#today = this.#dateAt(0);
    this.#totals = undefined;
  }

  #moveOnIf(mayLeave: boolean): void {
    if (this.#dateAt(0) !== this.#today) this.#readClock();
    const isNewDay = this.#today !== this.#openedOn && !this.settings.date;
    if (isNewDay && mayLeave) this.open(this.#today);
    this.#listener.changed();
  }

  /** The day that was played last, if its game is still under way in this sitting. */
  #dayInPlay(): string | undefined {
    const keyOf = (date: string): string => savedGameKey(PLACE, this.#recipeOf(date));
    const latest = new Progress(this.store).savedGames.latestDay(keyOf);
    if (!latest?.saved?.run.begun || !this.canOpen(latest.date)) return undefined;
    const isRecent = this.#now().getTime() - (latest.saved.savedAt ?? 0) <= SAME_SITTING_MS;
    return isRecent ? latest.date : undefined;
  }

  #recipeOf(date: string): Recipe {
    return withSeed({ ...this.settings.series, daily: date });
  }

  get #timeZone(): string | undefined {
    return this.settings.series.timeZone || undefined;
  }

  #dateAt(msAgo: number): string {
    return dayAt(new Date(this.#now().getTime() - msAgo), this.#timeZone);
  }

  #open(date: string): void {
    const seed = seedOf(this.#recipeOf(date));
    const results = new DayResults(this.#days, date, {
      dateAt: (msAgo) => this.#dateAt(msAgo),
      played: () => (this.#playedAt = this.#now().getTime()),
      change: (changes) => this.#change(date, changes),
      improved: (game) =>
        this.#listener.improved({ ...snapshot(game, seed), date, streak: this.totals.streak }),
    });
    this.#opened = {
      date,
      results,
      store: this.store,
      place: PLACE,
      runToOpen: (run) => (results.best && runOfResult(results.best, run.start)) ?? run,
    };
    this.#openedOn = this.#today;
  }

  #change(date: string, changes: Partial<Day>): boolean {
    const write = (): boolean => this.#days.change(date, changes);
    const isStored = new Progress(this.store).writeMakingRoom(this.#now(), write);
    this.reread([this.#days.keyOf(date)]);
    this.#listener.changed();
    return isStored;
  }
}
