import type { Store } from './store.js';

export const KEY_PREFIX = 'peg-solitaire:';

/** Stored fields, of which nothing can be assumed. */
export type Fields = Record<string, unknown>;

/**
 * How one sort of item is stored. A new field that may be absent needs no new version. Any other
 * change does, and `read` must then still open every earlier one.
 */
export interface Format<Item> {
  /** Items are kept under `peg-solitaire:SORT:KEY`. */
  sort: string;
  version: number;
  /** Gives `undefined`, or throws, if the fields are damaged. */
  read(fields: Fields, version: number): Item | undefined;
  write(item: Item): Fields;
}

/**
 * The items of one sort. Each has a key of its own and is read afresh every time, so writing one
 * never puts back a stale copy of another. An item that a newer release wrote is never read,
 * replaced or removed.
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
    const fields = this.fields(key);
    try {
      return fields && this.#format.read(fields, fields.version as number);
    } catch {
      return undefined;
    }
  }

  /** The unchecked fields of an item that this release may open. */
  fields(key: string): Fields | undefined {
    const fields = this.#parse(key);
    const { version } = fields;
    return isCount(version) && version >= 1 && version <= this.#format.version ? fields : undefined;
  }

  /** False if the item will not outlast the page, or a newer release owns the key. */
  set(key: string, item: Item): boolean {
    if (this.#isNewer(key)) return false;
    const fields = { version: this.#format.version, ...this.#format.write(item) };
    return this.#store.write(this.#prefix + key, JSON.stringify(fields));
  }

  remove(key: string): void {
    if (!this.#isNewer(key)) this.#store.remove(this.#prefix + key);
  }

  clear(): void {
    for (const key of this.keys()) this.remove(key);
  }

  #isNewer(key: string): boolean {
    const { version } = this.#parse(key);
    return isCount(version) && version > this.#format.version;
  }

  #parse(key: string): Fields {
    try {
      return Object(JSON.parse(this.text(key) ?? '{}'));
    } catch {
      return {};
    }
  }
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
