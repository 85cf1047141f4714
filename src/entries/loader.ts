import { load, startLoader } from '../hosts/loader/loader.js';
import { isBrowserNewEnough } from '../platform/browser/age.js';
import { registerLocale } from '../platform/language/registry.js';

export type { PageApi } from '../platform/browser/global.js';

// A browser that is too old goes on showing the sentence inside the tag.
if (!window.pegSolitaire?.load && isBrowserNewEnough()) {
  window.pegSolitaire = { load, registerLocale };
  startLoader();
}
