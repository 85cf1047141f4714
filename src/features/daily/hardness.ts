import { weekdayOf } from '../../core/dates.js';
import type { Special } from '../../engine/daily/specials.js';
import type { MessageKey } from '../../locales/en.js';
import type { Say } from '../../platform/language/translator.js';

/** From Monday to Sunday. */
const HARDNESS: MessageKey[] = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'veryHard'];

/** How hard a day is. A special has no place on that scale, and goes by its title. */
export function kindOfDay(date: string, special: Special | undefined, say: Say): string {
  return special ? special.title || say('special') : say(HARDNESS[weekdayOf(date)]);
}
