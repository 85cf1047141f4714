import { dayAt } from '../../core/dates.js';
import type { RandomRecipe } from '../../engine/recipe.js';

const SITTING_MS = 3 * 60 * 60 * 1000;

/**
 * Which day of a series is on the board. It is today, unless the page asks for another day, or the
 * person has played or chosen one in the last three hours.
 */
export class DayInPlay {
  date = '';
  readonly #timeZone: string | undefined;
  #playedAt = 0;

  constructor({ timeZone }: RandomRecipe) {
    this.#timeZone = timeZone || undefined;
  }

  get today(): string {
    return dayAt(new Date(), this.#timeZone);
  }

  /** As after a reload. `left` is a day that was not played to its end. */
  resume(left?: { at: string; savedAt: number }): void {
    this.#playedAt = left?.savedAt ?? 0;
    this.date = left && this.#isInSitting ? left.at : this.today;
  }

  /** The person has played or chosen a day. */
  play(date = this.date): void {
    this.date = date;
    this.#playedAt = Date.now();
  }

  /** Whether it is time for today's puzzle to take this day's place. */
  get isOver(): boolean {
    return this.date !== this.today && !this.#isInSitting;
  }

  /** Another device's clock may be a little ahead. */
  get #isInSitting(): boolean {
    return Math.abs(Date.now() - this.#playedAt) <= SITTING_MS;
  }
}
