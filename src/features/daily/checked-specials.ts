import { classicOfCode } from '../../core/rules/classics.js';
import type { DailySeries } from '../../engine/daily/series.js';
import type { BadSpecial, Special } from '../../engine/daily/specials.js';
import { Late } from '../../platform/late.js';
import { runJob } from '../../platform/worker/runners.js';

/** The reader of `specials`, which most series do without. */
export const specialsReader = new Late(() => import('../../engine/daily/specials.js'));

/** A series' specials, as far as they have been shown to have a solution. */
export class CheckedSpecials {
  readonly #series: DailySeries;
  readonly #tag: string;
  /** By date. */
  readonly #isSound = new Map<string, boolean>();

  /** Tells the editor, in the console, of the entries that could not be read. */
  constructor(series: DailySeries, tag: string) {
    this.#series = series;
    this.#tag = tag;
    for (const bad of series.badSpecials) this.#warn(bad);
  }

  #knows(date: string): boolean {
    const special = this.#series.specials[date];
    return !special || !!classicOfCode(special.puzzle) || this.#isSound.has(date);
  }

  on(date: string): Special | undefined {
    return this.#isSound.get(date) === false ? undefined : this.#series.specials[date];
  }

  async check(date: string, signal: AbortSignal): Promise<void> {
    if (this.#knows(date)) return;
    const code = await runJob('faultOfSpecial', [this.#series.specials[date].puzzle], { signal });
    if (code && !this.#knows(date)) this.#warn({ entry: date, code, values: {} });
    this.#isSound.set(date, !code);
  }

  /** The editor hears of a puzzle with no solution long before its day. */
  async checkAll(signal: AbortSignal): Promise<void> {
    for (const date of Object.keys(this.#series.specials)) await this.check(date, signal);
  }

  #warn(bad: BadSpecial): void {
    console.warn(`<${this.#tag}>: ${specialsReader.now!.describeBadSpecial(bad)}`);
  }
}
