/** Makes one text of what is stored under a key and what is being written there. */
export type MergeTexts = (stored: string, written: string) => string;

/** Text by key, like the browser's storage, but never throwing. */
export interface Store {
  keys(): string[];
  read(key: string): string | null;
  /** False if the text will not outlast the page. Without `merge`, it replaces what is there. */
  write(key: string, text: string, merge?: MergeTexts): boolean;
  remove(key: string): void;
}

export interface MemoryStore extends Store {
  /** Merges each item into another store, until that refuses one. */
  moveTo(write: Store['write']): void;
}

export function mergedText(stored: string | null, written: string, merge?: MergeTexts): string {
  return stored === null || !merge ? written : merge(stored, written);
}

/** A store that is meant to last only as long as the page. */
export function memoryStore(): MemoryStore {
  const items = new Map<string, { text: string; merge: MergeTexts | undefined }>();
  const read = (key: string): string | null => items.get(key)?.text ?? null;
  return {
    keys: () => [...items.keys()],
    read,
    write(key, text, merge) {
      items.set(key, { text: mergedText(read(key), text, merge), merge });
      return true;
    },
    remove(key) {
      items.delete(key);
    },
    moveTo(write) {
      for (const [key, { text, merge }] of items) {
        if (!write(key, text, merge)) return;
        items.delete(key);
      }
    },
  };
}
