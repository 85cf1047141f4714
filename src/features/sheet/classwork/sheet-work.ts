import { sheetCodeOf } from '../../../engine/sheets/code/sheet-code.js';
import type { ElementStore } from '../../../platform/storage/element-store.js';
import { timeAfter } from '../../../platform/storage/format.js';
import { VersionedStore } from '../../../platform/storage/versioned-store.js';
import type { Sheet } from '../sheet-session.js';
import { ChallengeWork } from './challenge-work.js';
import {
  type ChallengeRecord,
  NO_WORK,
  type StoredWork,
  WORK_FORMAT,
  lastChangeOf,
} from './work-format.js';

const UNTOUCHED: ChallengeRecord = { playedAt: 0, helped: false, last: undefined, best: undefined };

/** The work on one sheet, in a store. */
export class SheetWork {
  readonly challenges: readonly ChallengeWork[];
  /** False while the last change could not be stored. */
  isStored = true;
  readonly store: ElementStore;
  readonly #items: VersionedStore<StoredWork>;
  readonly #key: string;
  /** The `clearedAt` of the work that whoever is here has played on, or has called their own. */
  #claimed: number | undefined;
  #read: { text: string | null; work: StoredWork } | undefined;

  constructor(store: ElementStore, { recipe, challenges }: Sheet) {
    this.store = store;
    this.#items = new VersionedStore(store, WORK_FORMAT);
    // Replace gives the sheet a new code, and must not lose the work on the other challenges.
    this.#key = sheetCodeOf(recipe.type === 'series' ? { ...recipe, replaced: [] } : recipe);
    this.challenges = challenges.map(({ start }, index) => new ChallengeWork(this, index, start));
  }

  /** Differs for each pupil who has started afresh. */
  get clearedAt(): number {
    return this.#stored.clearedAt;
  }

  /** The pupil's, as it was typed. */
  get name(): string {
    return this.#stored.owner?.name ?? '';
  }

  /** Whether there is work from an earlier visit or another tab, which may be another pupil's. */
  get isUnclaimed(): boolean {
    return this.#claimed !== this.clearedAt && (this.isBegun || !!this.name.trim());
  }

  get wonCount(): number {
    return this.challenges.filter(({ status }) => status === 'won').length;
  }

  get isBegun(): boolean {
    return this.challenges.some(({ status }) => status !== 'untouched');
  }

  /** The next challenge that is not won, going round to those before. */
  nextAfter(index: number): number | undefined {
    const open = [...this.challenges.keys()].filter(
      (i) => i !== index && this.challenges[i].status !== 'won',
    );
    return open.find((i) => i > index) ?? open[0];
  }

  claim(): void {
    this.#claimed = this.clearedAt;
  }

  rename(name: string): void {
    const owner = { name, typedAt: this.#nextTime };
    this.#merge({ clearedAt: this.clearedAt, owner, challenges: {} });
  }

  startAfresh(): void {
    this.#merge({ clearedAt: this.#nextTime, challenges: {} });
  }

  recordOf(key: string): ChallengeRecord {
    return this.#stored.challenges[key] ?? UNTOUCHED;
  }

  /** False if it could not be stored. */
  change(key: string, changes: Partial<ChallengeRecord>): boolean {
    const record = { ...this.recordOf(key), ...changes, playedAt: this.#nextTime };
    return this.#merge({ clearedAt: this.clearedAt, challenges: { [key]: record } });
  }

  /** Every challenge asks for this at every redraw, so it is read again only when it has changed. */
  get #stored(): StoredWork {
    const text = this.#items.text(this.#key);
    if (this.#read?.text !== text)
      this.#read = { text, work: this.#items.get(this.#key) ?? NO_WORK };
    return this.#read.work;
  }

  get #nextTime(): number {
    return timeAfter(lastChangeOf(this.#stored), new Date());
  }

  #merge(work: StoredWork): boolean {
    const isNew = this.#stored === NO_WORK;
    this.isStored = this.#items.merge(this.#key, work);
    this.claim();
    if (isNew) this.#items.removeSurplus();
    return this.isStored;
  }
}
