import { isBrowserNewEnough } from '../browser/age.js';
import { nearestLanguage } from '../language/page-language.js';
import { LOCALE_EVENT } from '../language/registry.js';
import { translator } from '../language/translator.js';

/** Registers an element, unless another copy of the package has come first. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag))
    customElements.define(tag, isBrowserNewEnough() ? element : standIn());
}

/** Shows the element's own content or, where it has none, says why there is no game. */
function standIn(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      // The parser connects an element before it has read the content.
      setTimeout(() => {
        if (this.children.length || this.textContent!.trim()) return;
        const explain = (): void => {
          this.textContent = translator(nearestLanguage(this), undefined).say('browserTooOld');
        };
        explain();
        addEventListener(LOCALE_EVENT, explain);
      });
    }
  };
}
