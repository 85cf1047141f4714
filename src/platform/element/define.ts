import { LOCALE_EVENT } from '../language/registry.js';
import { translator } from '../language/translator.js';
import { nearestLanguage } from '../language/page-language.js';

/** The newest things that the code needs. They came with Safari 15.4, Chrome 100 and Firefox 97. */
function isBrowserNewEnough(): boolean {
  return (
    typeof Array.prototype.at === 'function' &&
    typeof Object.hasOwn === 'function' &&
    typeof AbortSignal.prototype.throwIfAborted === 'function'
  );
}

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
