import { type MemoryStore, type MergeTexts, type Store, memoryStore } from './store.js';
import { KEY_PREFIX } from './versioned-store.js';

/** What one element plays into: a store that lasts, or only memory until that is allowed. */
export class ElementStore implements Store {
  readonly lasting: Store;
  #memory: MemoryStore | undefined = memoryStore();
  readonly #changed: () => void;

  /** `changed` hears of whatever is changed through this store. */
  constructor(lasting: Store, changed: () => void = () => {}) {
    this.lasting = lasting;
    this.#changed = changed;
  }

  get isKept(): boolean {
    return !this.#memory;
  }

  /** The store behind this one, for a change that does not come from play. */
  get current(): Store {
    return this.#memory ?? this.lasting;
  }

  /** What was played before storage was allowed is merged in. Without it, play goes on from a copy. */
  keep(isKept: boolean): void {
    if (isKept === this.isKept) return;
    this.#memory?.moveTo((...item) => {
      // A lasting store that is full holds on to it by itself.
      this.lasting.write(...item);
      return true;
    });
    this.#memory = isKept ? undefined : copyOf(this.lasting);
  }

  keys(): string[] {
    return this.current.keys();
  }

  read(key: string): string | null {
    return this.current.read(key);
  }

  write(key: string, text: string, merge?: MergeTexts): boolean {
    const before = this.read(key);
    const isStored = this.current.write(key, text, merge);
    if (this.read(key) !== before) this.#changed();
    return isStored;
  }

  remove(key: string): void {
    if (this.read(key) === null) return;
    this.current.remove(key);
    this.#changed();
  }
}

function copyOf(store: Store): MemoryStore {
  const copy = memoryStore();
  for (const key of store.keys()) {
    if (key.startsWith(KEY_PREFIX)) copy.write(key, store.read(key)!);
  }
  return copy;
}
