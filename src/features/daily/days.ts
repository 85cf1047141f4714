/**
 * Each day of a daily series that has been played or has had help.
 *
 *     key    peg-solitaire:day:BOARD:SEED:DATE
 *     value  { version: 1, helped, begun, begunOnDay, counts, best? }
 *
 * `best` is a `Result`. Days are never removed.
 */
import { isDate } from '../../core/dates.js';
import type { DailySeries } from '../../engine/daily/series.js';
import { starsFor } from '../../game/player/stars.js';
import { type Result, betterResult, readResult } from '../../game/progress/result.js';
import type { Format } from '../../platform/storage/format.js';
import type { Store } from '../../platform/storage/store.js';
import { KEY_PREFIX, VersionedStore } from '../../platform/storage/versioned-store.js';

export interface Day {
  readonly helped: boolean;
  /** Whether a jump has ever been made. */
  readonly begun: boolean;
  /** Whether one was made on the day itself. */
  readonly begunOnDay: boolean;
  /** Whether it counts for the streak: it was begun on the day, and has been won since. */
  readonly counts: boolean;
  readonly best?: Result;
}

const UNPLAYED: Day = { helped: false, begun: false, begunOnDay: false, counts: false };

export const DAY_FORMAT: Format<Day> = {
  sort: 'day',
  version: 1,
  read: ({ helped, begun, begunOnDay, counts, best }) =>
    counted({
      helped: helped === true,
      begun: begun === true,
      begunOnDay: begunOnDay === true,
      counts: counts === true,
      best: readResult(best),
    }),
  write: (day) => ({ ...day }),
  merge: (a, b) =>
    counted({
      helped: a.helped || b.helped,
      begun: a.begun || b.begun,
      begunOnDay: a.begunOnDay || b.begunOnDay,
      counts: a.counts || b.counts,
      best: betterOfDay(a.best, b.best),
    }),
};

/** The streak's one rule. A day that has been counted stays counted. */
function counted(day: Day): Day {
  return { ...day, counts: day.counts || (day.begunOnDay && !!day.best?.won) };
}

const DAY_KEY_PREFIX = `${KEY_PREFIX}${DAY_FORMAT.sort}:`;

/** What a series' days are filed under. */
export function seriesName({ recipe }: DailySeries): string {
  return `${recipe.board}:${recipe.seed}`;
}

/** The editor may change a day's puzzle, so its moves alone do not say which result is better. */
function betterOfDay(a: Result | undefined, b: Result | undefined): Result | undefined {
  if (!a || !b || starsFor(a) === starsFor(b)) return betterResult(a, b);
  return starsFor(a) > starsFor(b) ? a : b;
}

/** The days of one series. */
export class Days {
  readonly #items: VersionedStore<Day>;
  readonly #prefix: string;

  constructor(store: Store, series: string) {
    this.#items = new VersionedStore(store, DAY_FORMAT);
    this.#prefix = `${series}:`;
  }

  get(date: string): Day {
    return this.#items.get(this.#prefix + date) ?? UNPLAYED;
  }

  all(): Map<string, Day> {
    const dates = this.datesOf(this.#items.keys().map((key) => DAY_KEY_PREFIX + key));
    return new Map(dates.map((date) => [date, this.get(date)]));
  }

  /** The dates of those keys that belong to this series. */
  datesOf(keys: readonly string[]): string[] {
    const prefix = DAY_KEY_PREFIX + this.#prefix;
    return keys
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length))
      .filter(isDate);
  }

  /** Merges news into the day. False if that could not be stored. */
  add(date: string, news: Partial<Day>): boolean {
    return this.#items.merge(this.#prefix + date, counted({ ...UNPLAYED, ...news }));
  }
}
