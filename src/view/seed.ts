import type { Say } from '../locales/translator.js';

const DAILY_SEED = /^daily (\d{4}-\d\d-\d\d)$/;

/** A daily puzzle's seed has an English word in it, so its date is shown instead. */
export function seedText(seed: string, say: Say): string {
  const date = new Date(DAILY_SEED.exec(seed)?.[1] ?? NaN);
  return Number.isNaN(date.getTime()) ? say('seedIs', { seed }) : say('dailyOf', { date });
}
