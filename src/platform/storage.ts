import type { Store } from '../progress/store.js';
import { KEY_PREFIX } from '../progress/versioned-store.js';

/** What could not be written to the browser's storage. It lasts as long as the page. */
const unsaved = new Map<string, string>();
/** The browser tells only other tabs of a change, so the widgets of this page tell one another. */
const thisPage = new EventTarget();
let isAnnouncing = false;

/** Even naming `localStorage` throws where it is blocked. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function announceChange(): void {
  if (isAnnouncing) return;
  isAnnouncing = true;
  queueMicrotask(() => {
    isAnnouncing = false;
    thisPage.dispatchEvent(new Event('change'));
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
    announceChange();
    return !unsaved.has(key);
  },
  remove(key) {
    unsaved.delete(key);
    attempt(() => localStorage.removeItem(key));
    announceChange();
  },
};

/** Calls back when any widget, in this tab or another, has stored something. */
export function watchStorage(changed: () => void, signal: AbortSignal): void {
  const onStorage = ({ key }: StorageEvent): void => {
    // There is no key when all of storage has been cleared.
    if (key === null || key.startsWith(KEY_PREFIX)) changed();
  };
  addEventListener('storage', onStorage, { signal });
  thisPage.addEventListener('change', changed, { signal });
}
