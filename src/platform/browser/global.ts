import { registerLocale } from '../language/registry.js';

/** What a page with a script tag can call. */
export interface PageApi {
  /** Fetches and defines an element, such as `peg-solitaire-daily`. Only the loader has it. */
  load?(tag: string): Promise<void>;
  registerLocale: typeof registerLocale;
}

declare global {
  interface Window {
    pegSolitaire?: PageApi;
  }
}

/** A single file leaves the loader's in place. */
export function offerToPage(): void {
  (globalThis as Pick<Window, 'pegSolitaire'>).pegSolitaire ??= { registerLocale };
}
