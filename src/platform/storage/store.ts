/** Text by key, like the browser's storage, but never throwing. */
export interface Store {
  keys(): string[];
  read(key: string): string | null;
  /** False if the text will not outlast the page. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
}

/** A store that is meant to last only as long as the page. */
export function memoryStore(): Store {
  const texts = new Map<string, string>();
  return {
    keys: () => [...texts.keys()],
    read: (key) => texts.get(key) ?? null,
    write(key, text) {
      texts.set(key, text);
      return true;
    },
    remove(key) {
      texts.delete(key);
    },
  };
}
