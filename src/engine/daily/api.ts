import { readDate } from '../../core/dates.js';
import type { NamedJump } from '../../core/rules/board.js';
import { runToEnd } from '../../core/work.js';
import { publish } from '../generator/published.js';
import { needText, withPegErrors } from '../peg-error.js';
import { dayOfSeries } from './day.js';
import { type SeriesSettings, readDateIn, readSeries } from './series.js';
import { readSpecials } from './specials.js';

export interface DailyPuzzle {
  puzzle: string;
  solution: NamedJump[];
  /** The series' first day is number 1. */
  number: number;
  par: number | null;
  /** A special's, if it has one. */
  title?: string;
}

/** What the daily shows on a date. A date before the series began is refused. */
export function dailyPuzzle(settings: SeriesSettings & { date: string }): DailyPuzzle {
  return withPegErrors(() => {
    const date = readDate(needText('date', settings?.date).trim(), 'date');
    const series = readSeries(settings, () => ({ readSpecials }));
    const day = runToEnd(dayOfSeries(series, readDateIn(series, date)));
    const { puzzle, solution } = publish(day, undefined);
    const title = day.special?.title;
    return { puzzle, solution, number: day.number, par: day.par, ...(title && { title }) };
  });
}
