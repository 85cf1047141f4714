import { type MergeTexts, type Store, memoryStore } from './store.js';
import { KEY_PREFIX } from './versioned-store.js';

/** What one element plays into: a store that lasts, or only memory until that is allowed. */
export class ElementStore implements Store {
  readonly #lasting: Store;
  #memory: Store | undefined = memoryStore();
  /** What has been done in memory, to be done again in the lasting store. */
  readonly #waiting: (() => unknown)[] = [];
  readonly #changed: () => void;

  /** `changed` hears of whatever is changed through this store. */
  constructor(lasting: Store, changed: () => void = () => {}) {
    this.#lasting = lasting;
    this.#changed = changed;
  }

  get isKept(): boolean {
    return !this.#memory;
  }

  /** What was played before storage was allowed is merged in. Without it, play goes on from a copy. */
  keep(isKept: boolean): void {
    if (isKept === this.isKept) return;
    this.#memory = isKept ? undefined : copyOf(this.#lasting);
    for (const change of this.#waiting.splice(0)) change();
  }

  /** A change that depends on what is stored. It is made afresh when storage is allowed. */
  decide<Outcome>(change: () => Outcome): Outcome {
    if (this.isKept) return change();
    const earlier = this.#waiting.length;
    const outcome = change();
    this.#waiting.splice(earlier, Infinity, change);
    return outcome;
  }

  /** For a change that does not come from play, and so is not announced. */
  get quiet(): Store {
    return {
      keys: () => this.keys(),
      read: (key) => this.read(key),
      write: (...item) => this.#write(...item),
      remove: (key) => this.#current.remove(key),
    };
  }

  keys(): string[] {
    return this.#current.keys();
  }

  read(key: string): string | null {
    return this.#current.read(key);
  }

  write(key: string, text: string, merge?: MergeTexts): boolean {
    const before = this.read(key);
    const isStored = this.#write(key, text, merge);
    if (this.read(key) !== before) this.#changed();
    return isStored;
  }

  remove(key: string): void {
    if (this.read(key) === null) return;
    this.decide(() => this.#current.remove(key));
    this.#changed();
  }

  get #current(): Store {
    return this.#memory ?? this.#lasting;
  }

  #write(key: string, text: string, merge?: MergeTexts): boolean {
    const isNews = this.#memory && text !== this.#memory.read(key);
    if (isNews) this.#waiting.push(() => this.#lasting.write(key, text, merge));
    return this.#current.write(key, text, merge);
  }
}

function copyOf(store: Store): Store {
  const copy = memoryStore();
  for (const key of store.keys()) {
    if (key.startsWith(KEY_PREFIX)) copy.write(key, store.read(key)!);
  }
  return copy;
}
