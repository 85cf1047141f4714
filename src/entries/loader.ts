import { load, startLoader } from '../hosts/loader/loader.js';
import { isBrowserNewEnough } from '../platform/browser/age.js';

declare global {
  interface Window {
    /** Set by `peg-solitaire-loader.js`. */
    pegSolitaire?: {
      /** Fetches and defines an element, such as `peg-solitaire-daily`. */
      load(tag: string): Promise<void>;
    };
  }
}

// A browser that is too old goes on showing the sentence inside the tag.
if (!window.pegSolitaire?.load && isBrowserNewEnough()) {
  window.pegSolitaire = { load };
  startLoader();
}
