import { LOCALE_EVENT } from './registry.js';
import { withHosts } from '../browser/page.js';

/** The nearest `lang`, also from beyond a shadow root. */
export function nearestLanguage(element: Element): string {
  for (const one of withHosts(element)) {
    const tag = one.closest('[lang]')?.getAttribute('lang');
    if (typeof tag === 'string') return tag;
  }
  return '';
}

/** Calls back when a `lang` changes or a language's script arrives, until the signal aborts. */
export function watchLanguage(element: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  for (const one of withHosts(element))
    observer.observe(one.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => observer.disconnect());
  addEventListener(LOCALE_EVENT, changed, { signal });
}
