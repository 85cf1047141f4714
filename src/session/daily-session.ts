import { type GameState, snapshot } from '../game/snapshot.js';
import { dayAt, nextDayStart } from '../generator/daily.js';
import { seedOf, withSeed } from '../generator/settings.js';
import { type Day, Days } from '../progress/days.js';
import { Progress } from '../progress/progress.js';
import { runOfScore } from '../progress/scores.js';
import type { Store } from '../progress/store.js';
import type { DailySettings } from './daily-settings.js';
import { type History, type Totals, resultsOf, totalsOf } from './day-history.js';
import { DayKeeper } from './day-keeper.js';
import type { Holding } from './keeper.js';
import { SaveSlot } from './save-slot.js';

/** A series has one saved game for each day, on whichever page of the site it stands. */
const PLACE = 'daily';

export interface DayDetail extends GameState {
  date: string;
  streak: number;
}

export interface DailyListener {
  changed(): void;
  /** A day has its first result, or a better one. */
  improved(detail: DayDetail): void;
}

/** One series of daily puzzles: which day is open, and how each has gone. */
export class DailySession {
  readonly settings: DailySettings;
  readonly #store: Store;
  readonly #now: () => Date;
  readonly #listener: DailyListener;
  readonly #name: string;
  readonly #days: Days;
  #today: string;
  #opened: { date: string; holding: Holding } | undefined;
  /** What the date was when that day was opened. */
  #openedOn = '';
  /** Years of days are slow to read, so they are read again only after a change. */
  #read: { days: Map<string, Day>; totals: Totals } | undefined;

  constructor(settings: DailySettings, store: Store, now: () => Date, listener: DailyListener) {
    const { series, since, date } = settings;
    this.settings = settings;
    this.#store = store;
    this.#now = now;
    this.#listener = listener;
    this.#name = `${series.board}:${series.seed}`;
    this.#days = new Days(store, this.#name);
    this.#today = this.#dateAt(0);
    const first = date || SaveSlot.toResume({ store, now }, PLACE, series).day!;
    if (first >= since) this.#open(first);
    else if (this.#today >= since) this.#open(this.#today);
  }

  get today(): string {
    return this.#today;
  }

  /** Absent until the series' first day has come. */
  get opened(): { readonly date: string; readonly holding: Holding } | undefined {
    return this.#opened;
  }

  get days(): ReadonlyMap<string, Day> {
    return this.#readDays().days;
  }

  get totals(): Totals {
    return this.#readDays().totals;
  }

  get history(): History {
    this.refresh();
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
    this.refresh();
    if (!this.canOpen(date) || date === this.#opened?.date) return;
    this.#open(date);
    this.#listener.changed();
  }

  /** Something may have been stored, or the date may be another. */
  refresh(): void {
    this.#today = this.#dateAt(0);
    this.#read = undefined;
  }

  /** Looks at the clock. On a new day, opens its puzzle if the one on show may be left. */
  followClock(mayLeave: boolean): void {
    if (this.#dateAt(0) !== this.#today) this.refresh();
    const isNewDay = this.#today !== this.#openedOn && !this.settings.date;
    if (isNewDay && mayLeave) this.open(this.#today);
    this.#listener.changed();
  }

  get #timeZone(): string | undefined {
    return this.settings.series.timeZone || undefined;
  }

  #dateAt(msAgo: number): string {
    return dayAt(new Date(this.#now().getTime() - msAgo), this.#timeZone);
  }

  #readDays(): { days: Map<string, Day>; totals: Totals } {
    if (!this.#read) {
      const days = this.#days.all();
      this.#read = { days, totals: totalsOf(days, this.#today) };
    }
    return this.#read;
  }

  #open(date: string): void {
    const seed = seedOf(withSeed({ ...this.settings.series, daily: date }));
    const keeper = new DayKeeper(this.#days, date, {
      dateAt: (msAgo) => this.#dateAt(msAgo),
      change: (changes) => this.#change(date, changes),
      improved: (game) =>
        this.#listener.improved({ ...snapshot(game, seed), date, streak: this.totals.streak }),
    });
    const holding: Holding = {
      keeper,
      store: this.#store,
      place: PLACE,
      runToOpen: (run) => (keeper.best && runOfScore(keeper.best, run.start)) ?? run,
    };
    this.#opened = { date, holding };
    this.#openedOn = this.#today;
  }

  #change(date: string, changes: Partial<Day>): boolean {
    const write = (): boolean => this.#days.change(date, changes);
    const isStored = new Progress(this.#store).writeMakingRoom(this.#now(), write);
    this.refresh();
    this.#listener.changed();
    return isStored;
  }
}
