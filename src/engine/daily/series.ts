import { dayAt, daysBetween, readDate } from '../../core/dates.js';
import { Problem } from '../../core/problem.js';
import { readText, readWord } from '../../core/setting-values.js';
import { type Settings, readBoardSettings } from '../board-settings.js';
import { type RandomRecipe, withSeed } from '../recipe.js';
import type { SpecialList, Specials } from './specials.js';

const DEFAULT_SINCE = '2026-12-01';

/** Every ordinary day of a series is made with these. */
const DAILY_KIND = { shape: 'symmetric', difficulty: 'weekday' } as const;

/** The settings that make a series of daily puzzles. */
export interface SeriesSettings extends Pick<Settings, 'board' | 'seed' | 'timeZone'> {
  since?: string | null;
  specials?: SpecialList | null;
}

/** Checked settings, as plain data. */
export interface DailySeries extends Specials {
  /** That of today's ordinary puzzle. */
  readonly recipe: RandomRecipe;
  readonly since: string;
}

interface SpecialsReader {
  readSpecials(value: unknown, since: string): Specials;
}

/** Throws a `Problem` for a bad setting, though not for a bad special. `reader` is needed only for those. */
export function readSeries(given: SeriesSettings, reader: () => SpecialsReader): DailySeries {
  const { board, seed, timeZone } = given;
  const settings = { ...DAILY_KIND, board, seed, timeZone, daily: true };
  const recipe = readBoardSettings(settings) as RandomRecipe;
  if (isAbbreviation(recipe.timeZone)) {
    throw new Problem('badTimeZone', { value: recipe.timeZone.toUpperCase() }, 'time-zone');
  }
  const since = readDay('since', given.since) || DEFAULT_SINCE;
  const listed = given.specials ? reader().readSpecials(given.specials, since) : undefined;
  return { recipe, since, specials: {}, badSpecials: [], ...listed };
}

/** A date of the series, or empty for today. */
export function readDateIn({ since }: DailySeries, value: unknown): string {
  const date = readDayOrToday(value);
  if (date && date < since) throw new Problem('beforeSince', { date, since }, 'date');
  return date;
}

/** A date, or empty for today. */
export function readDayOrToday(value: unknown): string {
  return readWord('date', value) === 'today' ? '' : readDay('date', value);
}

export function todayIn({ recipe }: DailySeries): string {
  return dayAt(new Date(), recipe.timeZone);
}

export function numberOn({ since }: DailySeries, date: string): number {
  return daysBetween(since, date) + 1;
}

/** The recipe of a date's ordinary puzzle, with its seed. */
export function recipeOn({ recipe }: DailySeries, date: string): RandomRecipe {
  return withSeed({ ...recipe, daily: date }) as RandomRecipe;
}

/** Browsers take BST for Bangladesh, and EST knows no summer time. */
function isAbbreviation(timeZone: string): boolean {
  return /^[a-z]{3}$/.test(timeZone) && !['utc', 'gmt'].includes(timeZone);
}

function readDay(attribute: string, value: unknown): string {
  const text = readText(attribute, value);
  return text && readDate(text, attribute);
}
