// The build makes this module from `custom-elements.json`, in `scripts/build/manifest.js`.
declare module 'virtual:element-facts' {
  /** By the element's tag. */
  export const ATTRIBUTES: Record<string, string[]>;
  export const EVENTS: Extract<keyof GlobalEventHandlersEventMap, `peg-${string}`>[];
  /** The CSS properties that hold a colour. */
  export const COLOURS: string[];
  /** Those that have a translation. */
  export const LANGUAGES: string[];
}
