import type { GameView } from '../../game/model/play-state.js';
import type { Run } from '../../game/player/run.js';
import { starsFor } from '../../game/player/stars.js';
import {
  type OfferOutcome,
  type ResultStore,
  storeResult,
} from '../../game/progress/results.js';
import { type Result, isBetter, resultOf } from '../../game/progress/result.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import type { Day, Days } from './days.js';

export interface Series {
  today(): string;
  played(): void;
  /** False if it could not be stored. */
  add(news: Partial<Day>): boolean;
  readonly store: ElementStore;
  /** The day has its first result, or a better one. */
  improved(game: GameView): void;
}

/** Keeps one day of a daily series. Its help is never forgotten. */
export class DayResults implements ResultStore {
  readonly #days: Days;
  readonly #date: string;
  readonly #series: Series;

  constructor(days: Days, date: string, series: Series) {
    this.#days = days;
    this.#date = date;
    this.#series = series;
  }

  get isHelped(): boolean {
    return this.#day.helped;
  }

  get best(): Result | undefined {
    return this.#day.best;
  }

  noteHelp(): void {
    this.#series.add({ helped: true });
  }

  noteRun(run: Run): void {
    this.#series.played();
    if (!run.jumps.length) return;
    const { begun, begunOnDay } = this.#day;
    const isOnDay = this.#series.today() === this.#date;
    if (!begun || (isOnDay && !begunOnDay)) this.#series.add({ begun: true, begunOnDay: isOnDay });
  }

  offer(game: GameView): OfferOutcome {
    const { best } = this.#day;
    const result = resultOf(game);
    const moreStars = best ? starsFor(result) - starsFor(best) : 1;
    const isNews = moreStars ? moreStars > 0 : isBetter(result, best!);
    if (!isNews) return { isNewBest: false, isStored: true };
    const isStored = storeResult(this.#series.store, this, result, (judged) =>
      this.#series.add({ best: judged }),
    );
    this.#series.improved(game);
    // A day's first result has beaten nothing.
    return { isNewBest: !!best, isStored };
  }

  get #day(): Day {
    return this.#days.get(this.#date);
  }
}
