import { readDate } from '../../core/dates.js';
import { Problem } from '../../core/problem.js';
import { readText, readWord } from '../../core/setting-values.js';
import { type Settings, readBoardSettings } from '../../engine/board-settings.js';
import type { RandomRecipe } from '../../engine/recipe.js';

const DEFAULT_SINCE = '2026-12-01';

/** Every day of a series is made with these. */
export const DAILY_KIND = { shape: 'symmetric', difficulty: 'weekday' } as const;

export interface DailySettings {
  /** The recipe of today's puzzle. */
  readonly series: RandomRecipe;
  readonly since: string;
  /** The day that the page asks for. Empty for today. */
  readonly date: string;
  /** The day that the page's address asks for, if it does. */
  readonly linkedDay?: string;
}

/** Throws a `Problem` for a bad setting. */
export function readDailySettings(
  values: Pick<Settings, 'board' | 'seed' | 'timeZone'> & { date?: unknown; since?: unknown },
): DailySettings {
  const { board, seed, timeZone } = values;
  const series = readBoardSettings({
    ...DAILY_KIND,
    board,
    seed,
    timeZone,
    daily: true,
  }) as RandomRecipe;
  if (isAbbreviation(series.timeZone)) {
    throw new Problem('badTimeZone', { value: series.timeZone.toUpperCase() }, 'time-zone');
  }
  const since = readDay('since', values.since) || DEFAULT_SINCE;
  const date = readDayOrToday(values.date);
  if (date && date < since) throw new Problem('beforeSince', { date, since }, 'date');
  return { series, since, date };
}

/** A date, or empty for today. */
export function readDayOrToday(value: unknown): string {
  return readWord('date', value) === 'today' ? '' : readDay('date', value);
}

/** Browsers take BST for Bangladesh, and EST knows no summer time. */
function isAbbreviation(timeZone: string): boolean {
  return /^[a-z]{3}$/.test(timeZone) && !['utc', 'gmt'].includes(timeZone);
}

function readDay(attribute: string, value: unknown): string {
  const text = readText(attribute, value);
  return text && readDate(text, attribute);
}
