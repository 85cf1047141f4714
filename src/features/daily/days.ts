/**
 * Each day of a daily series that has been played or has had help.
 *
 *     key    peg-solitaire:day:BOARD:SEED:DATE
 *     value  { version: 1, helped, begun, begunOnDay, counts, best? }
 *
 * `best` is a `Result`. Days are never removed.
 */
import { type Result, readResult } from '../../game/progress/result.js';
import type { Store } from '../../platform/storage/store.js';
import { type Format, KEY_PREFIX, VersionedStore } from '../../platform/storage/versioned-store.js';

export interface Day {
  readonly helped: boolean;
  /** Whether a jump has ever been made. */
  readonly begun: boolean;
  /** Whether the game in play was begun on the day itself. */
  readonly begunOnDay: boolean;
  /** Whether it counts for the streak: such a game has been won. */
  readonly counts: boolean;
  readonly best?: Result;
}

const UNPLAYED: Day = { helped: false, begun: false, begunOnDay: false, counts: false };
const DATE = /^\d{4}-\d\d-\d\d$/;

const FORMAT: Format<Day> = {
  sort: 'day',
  version: 1,
  read: ({ helped, begun, begunOnDay, counts, best }) => ({
    helped: helped === true,
    begun: begun === true,
    begunOnDay: begunOnDay === true,
    counts: counts === true,
    best: readResult(best),
  }),
  write: (day) => ({ ...day }),
};

export const DAY_KEY_PREFIX = `${KEY_PREFIX}${FORMAT.sort}:`;

/** The days of one series. */
export class Days {
  readonly #items: VersionedStore<Day>;
  readonly #prefix: string;

  constructor(store: Store, series: string) {
    this.#items = new VersionedStore(store, FORMAT);
    this.#prefix = `${series}:`;
  }

  get(date: string): Day {
    return this.#items.get(this.#prefix + date) ?? UNPLAYED;
  }

  all(): Map<string, Day> {
    const dates = this.datesOf(this.#items.keys().map((key) => DAY_KEY_PREFIX + key));
    return new Map(dates.map((date) => [date, this.get(date)]));
  }

  /** The day's whole key in the store. */
  keyOf(date: string): string {
    return DAY_KEY_PREFIX + this.#prefix + date;
  }

  /** The dates of those keys that belong to this series. */
  datesOf(keys: readonly string[]): string[] {
    const prefix = this.keyOf('');
    return keys
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length))
      .filter((date) => DATE.test(date) && !Number.isNaN(Date.parse(date)));
  }

  /** Changes the day as it is stored now. False if that could not be stored. */
  change(date: string, changes: Partial<Day>): boolean {
    return this.#items.set(this.#prefix + date, { ...this.get(date), ...changes });
  }
}
