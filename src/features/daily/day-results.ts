import type { GameView } from '../../game/model/play-state.js';
import type { Run } from '../../game/model/run.js';
import type { OfferOutcome, ResultStore } from '../../game/progress/result-store.js';
import { type Result, isBetter, resultOf } from '../../game/progress/result.js';
import { SAME_SITTING_MS } from '../../game/session/save-slot.js';
import type { Day, Days } from './days.js';

export interface Series {
  /** The series' date, now or some time ago. */
  dateAt(msAgo: number): string;
  played(): void;
  /** False if it could not be stored. */
  change(changes: Partial<Day>): boolean;
  /** The day has its first result, or a better one. */
  improved(game: GameView): void;
}

/** Keeps one day of a daily series. Its help is never forgotten. */
export class DayResults implements ResultStore {
  readonly #days: Days;
  readonly #date: string;
  readonly #host: Series;

  constructor(days: Days, date: string, host: Series) {
    this.#days = days;
    this.#date = date;
    this.#host = host;
  }

  get isHelped(): boolean {
    return this.#day.helped;
  }

  get best(): Result | undefined {
    return this.#day.best;
  }

  noteHelp(): void {
    this.#host.change({ helped: true });
  }

  noteRun(run: Run): void {
    this.#host.played();
    const { begun, begunOnDay } = this.#day;
    if (run.facts.line.length) {
      const isOnDay = begunOnDay || this.#host.dateAt(0) === this.#date;
      if (!begun || isOnDay !== begunOnDay) this.#host.change({ begun: true, begunOnDay: isOnDay });
      return;
    }
    // Starting again just after midnight is still the day's game. Later, it is the archive's.
    const isLate = this.#host.dateAt(SAME_SITTING_MS) > this.#date;
    if (begunOnDay && isLate) this.#host.change({ begunOnDay: false });
  }

  offer(game: GameView): OfferOutcome {
    const day = this.#day;
    const result = resultOf(game);
    const isBest = !day.best || isBetter(result, day.best);
    const counts = day.counts || (result.won && day.begunOnDay);
    const isStored = this.#host.change({ counts, best: isBest ? result : day.best });
    if (isBest) this.#host.improved(game);
    // A day's first result has beaten nothing.
    return { isNewBest: isBest && !!day.best, isStored };
  }

  get #day(): Day {
    return this.#days.get(this.#date);
  }
}
