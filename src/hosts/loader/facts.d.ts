// The build makes this module, in `scripts/build/loader.js`.
declare module 'virtual:loader-facts' {
  /** Ends the name of every part's file, so that a page never gets a part of another build. */
  export const VERSION: string;
  /** What every part needs. */
  export const COMMON: string[];
  /** For each part, the others that it needs, directly or not. */
  export const NEEDS: Record<string, string[]>;
  /** Those that have a translation. */
  export const LANGUAGES: string[];
}
