// The build makes these modules, in `scripts/build/loader.js`. A part's file is `NAME-HASH.js`,
// and is given here without its ending.
declare module 'virtual:loader-facts' {
  /** For each tag, the files that it needs at first, with its own at the front. */
  export const ELEMENTS: Record<string, string[]>;
  /** The file of `linker.ts`. */
  export const LINKER: string;
  /** The file of each translation. */
  export const LANGUAGES: Record<string, string>;
}

declare module 'virtual:part-facts' {
  /** For each late part and each worker, all the files that it needs. */
  export const FILES: Record<string, string[]>;
}
