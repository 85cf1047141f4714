import type { Store } from './store.js';
import { KEY_PREFIX } from './versioned-store.js';

/** What could not be written to the browser's storage. It lasts as long as the page. */
const unsaved = new Map<string, string>();
/** The browser tells only other tabs of a change, so the widgets of this page tell one another. */
const thisPage = new EventTarget();
const changedKeys = new Set<string>();

/** Even naming `localStorage` throws where it is blocked. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function announceChange(key: string): void {
  changedKeys.add(key);
  queueMicrotask(() => {
    if (!changedKeys.size) return;
    const detail = [...changedKeys];
    changedKeys.clear();
    thisPage.dispatchEvent(new CustomEvent('change', { detail }));
  });
}

/** Local storage, with memory in its place where it is blocked or full. */
export const browserStore: Store = {
  keys() {
    const stored = attempt(() => Object.keys(localStorage)) ?? [];
    return [...new Set([...stored, ...unsaved.keys()])];
  },
  read: (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(key)) ?? null,
  write(key, text) {
    unsaved.set(key, text);
    attempt(() => {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    });
    announceChange(key);
    return !unsaved.has(key);
  },
  remove(key) {
    unsaved.delete(key);
    attempt(() => localStorage.removeItem(key));
    announceChange(key);
  },
};

/**
 * Calls back when any widget, in this tab or another, has stored something under the prefix. There
 * are no keys when all of storage has been cleared.
 */
export function watchStorage(
  changed: (keys?: string[]) => void,
  signal: AbortSignal,
  prefix = KEY_PREFIX,
): void {
  const onKeys = (keys: string[]): void => {
    if (keys.some((key) => key.startsWith(prefix))) changed(keys);
  };
  addEventListener('storage', ({ key }) => (key === null ? changed() : onKeys([key])), { signal });
  thisPage.addEventListener('change', (event) => onKeys((event as CustomEvent).detail), { signal });
}
