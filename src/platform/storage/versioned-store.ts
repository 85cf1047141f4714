import { type Fields, type Format, canOpen, isNewer, readItem, writeItem } from './format.js';
import type { Store } from './store.js';
import { upToDate } from './upgrades.js';

export const KEY_PREFIX = 'peg-solitaire:';

/**
 * The items of one sort. Each has a key of its own, and whatever is written is merged with what is
 * there. An item that a newer release wrote is never read, replaced or removed.
 */
export class VersionedStore<Item> {
  readonly #store: Store;
  readonly #format: Format<Item>;
  readonly #prefix: string;

  constructor(store: Store, format: Format<Item>) {
    this.#store = store;
    this.#format = format;
    this.#prefix = `${KEY_PREFIX}${format.sort}:`;
  }

  keys(): string[] {
    const own = this.#store.keys().filter((key) => key.startsWith(this.#prefix));
    return own.map((key) => key.slice(this.#prefix.length)).sort();
  }

  /** The item as it is stored, which is enough to tell whether it has changed. */
  text(key: string): string | null {
    return this.#store.read(this.#prefix + key);
  }

  get(key: string): Item | undefined {
    return readItem(this.#format, parse(this.text(key)));
  }

  entries(): [key: string, item: Item][] {
    return this.keys().flatMap((key) => {
      const item = this.get(key);
      return item === undefined ? [] : [[key, item]];
    });
  }

  /** The unchecked fields of each item that this release may open. They are quicker to read. */
  allFields(): [key: string, fields: Fields][] {
    return this.keys()
      .map((key): [string, Fields] => [key, upToDate(this.#format.sort, parse(this.text(key)))])
      .filter(([, fields]) => canOpen(this.#format, fields));
  }

  /** False if the item will not outlast the page, or a newer release owns the key. */
  merge(key: string, item: Item): boolean {
    if (this.#isNewer(key)) return false;
    return this.#store.write(this.#prefix + key, this.#textOf(item), (stored, written) =>
      this.#mergeTexts(key, stored, written),
    );
  }

  removeSurplus(): void {
    for (const key of this.#format.surplus?.(this.allFields(), new Date()) ?? []) this.remove(key);
  }

  remove(key: string): void {
    if (!this.#isNewer(key)) this.#store.remove(this.#prefix + key);
  }

  clear(): void {
    for (const key of this.keys()) this.remove(key);
  }

  /** A store may call this much later: when it has room again, or storage has been allowed. */
  #mergeTexts(key: string, stored: string, written: string): string {
    if (stored === written) return stored;
    const fields = parse(stored);
    if (isNewer(this.#format, fields)) return stored;
    const [old, fresh] = [fields, parse(written)].map((one) => readItem(this.#format, one));
    if (old === undefined || fresh === undefined) return written;
    const merged = this.#textOf(this.#format.merge(old, fresh, key));
    return merged === this.#textOf(old) ? stored : merged;
  }

  #textOf(item: Item): string {
    return JSON.stringify(writeItem(this.#format, item));
  }

  #isNewer(key: string): boolean {
    return isNewer(this.#format, parse(this.text(key)));
  }
}

function parse(text: string | null): Fields {
  try {
    return Object(JSON.parse(text ?? '{}'));
  } catch {
    return {};
  }
}
