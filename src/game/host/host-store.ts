import { browserStore } from '../../platform/storage/browser-store.js';
import { type Store, memoryStore } from '../../platform/storage/store.js';
import { KEY_PREFIX } from '../../platform/storage/versioned-store.js';

/** Where a host and its game keep what is played: in the browser, or only in memory. */
export class HostStore {
  #store = memoryStore();
  /** What the browser's storage held when it was last given up. */
  #copied = new Map<string, string>();

  get current(): Store {
    return this.#store;
  }

  choose(isKept: boolean): void {
    if (isKept === (this.#store === browserStore)) return;
    if (isKept) this.#startKeeping();
    else this.#stopKeeping();
  }

  /** Storage may be allowed late, as after a consent banner. What was stored meanwhile stays. */
  #startKeeping(): void {
    for (const key of this.#store.keys()) {
      const text = this.#store.read(key)!;
      const known = this.#copied.get(key) ?? null;
      if (text !== known && browserStore.read(key) === known) browserStore.write(key, text);
    }
    this.#store = browserStore;
  }

  /** Progress then lasts as long as the element, and goes on from where it stood. */
  #stopKeeping(): void {
    const keys = this.#store.keys().filter((key) => key.startsWith(KEY_PREFIX));
    this.#copied = new Map(keys.map((key) => [key, browserStore.read(key)!]));
    this.#store = memoryStore();
    for (const [key, text] of this.#copied) this.#store.write(key, text);
  }
}
