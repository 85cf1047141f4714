import { weekdayOf } from '../../core/dates.js';
import { type DailySeries, recipeOn } from '../../engine/daily/series.js';
import type { Special } from '../../engine/daily/specials.js';
import type { Recipe } from '../../engine/recipe.js';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../../platform/language/translator.js';

/** From Monday to Sunday. */
const HARDNESS: MessageKey[] = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'veryHard'];

export function recipeOfDay(series: DailySeries, date: string, special?: Special): Recipe {
  return special ? { type: 'puzzle', puzzle: special.puzzle } : recipeOn(series, date);
}

/** How hard a day is. A special has no place on that scale, and goes by its title. */
export function kindOfDay(date: string, special: Special | undefined, say: Say): string {
  return special ? special.title || say('special') : say(HARDNESS[weekdayOf(date)]);
}
