import { type MergeTexts, type Store, memoryStore, mergedText } from './store.js';
import { KEY_PREFIX } from './versioned-store.js';

/** What could not be written to the browser's storage. It waits here for room. */
const unsaved = memoryStore();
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

function writeThrough(key: string, text: string, merge?: MergeTexts): boolean {
  const isWritten = attempt(() => {
    localStorage.setItem(key, mergedText(localStorage.getItem(key), text, merge));
    return true;
  });
  return isWritten ?? false;
}

function writeUnsaved(): void {
  unsaved.moveTo(writeThrough);
}

/** Local storage, with memory in its place for as long as it is blocked or full. */
export const browserStore: Store = {
  keys() {
    const stored = attempt(() => Object.keys(localStorage)) ?? [];
    return [...new Set([...stored, ...unsaved.keys()])];
  },
  read: (key) => unsaved.read(key) ?? attempt(() => localStorage.getItem(key)) ?? null,
  write(key, text, merge) {
    const isWritten = writeThrough(key, text, merge);
    if (isWritten) writeUnsaved();
    else {
      unsaved.write(key, mergedText(browserStore.read(key), text, merge), merge);
      addEventListener('pagehide', writeUnsaved);
    }
    announceChange(key);
    return isWritten;
  },
  remove(key) {
    unsaved.remove(key);
    attempt(() => localStorage.removeItem(key));
    announceChange(key);
  },
};

/**
 * Calls back when any widget, in this tab or another, has stored something. There are no keys
 * when all of storage has been cleared.
 */
export function watchStorage(changed: (keys?: string[]) => void, signal: AbortSignal): void {
  const onKeys = (keys: string[]): void => {
    if (keys.some((key) => key.startsWith(KEY_PREFIX))) changed(keys);
  };
  addEventListener('storage', ({ key }) => (key === null ? changed() : onKeys([key])), { signal });
  thisPage.addEventListener('change', (event) => onKeys((event as CustomEvent).detail), { signal });
}
