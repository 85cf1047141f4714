// The build makes this module from `custom-elements.json`, in `scripts/build/manifest.js`.
declare module 'virtual:element-facts' {
  export const TAGS: Extract<keyof HTMLElementTagNameMap, `peg-solitaire${string}`>[];
  /** The tags of the elements that play each puzzle in a `<peg-solitaire>`, their `player`. */
  export const GAME_HOLDERS: string[];
  /** By the element's tag. */
  export const ATTRIBUTES: Record<string, string[]>;
  export const EVENTS: Extract<keyof GlobalEventHandlersEventMap, `peg-${string}`>[];
  /** The CSS properties that hold a colour. */
  export const COLOURS: string[];
  /** Those that have a translation. */
  export const LANGUAGES: string[];
}
