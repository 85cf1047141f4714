/** Follows the page between light and dark, where CSS alone cannot. */
import { withHosts } from './page.js';

export function needsSchemeFromScript(): boolean {
  return !CSS.supports('color', 'light-dark(#000,#fff)');
}

function darkPreference(): MediaQueryList {
  return matchMedia('(prefers-color-scheme: dark)');
}

export function schemeOf(element: Element): 'light' | 'dark' {
  const inherited = getComputedStyle(element).colorScheme ?? 'normal';
  const meta = element.ownerDocument.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
  const offered = inherited === 'normal' ? (meta?.content ?? '') : inherited;
  const isDark =
    offered.includes('dark') && (!offered.includes('light') || darkPreference().matches);
  return isDark ? 'dark' : 'light';
}

/** Calls back when the visitor's preference changes, or a theme switch sets an attribute. */
export function watchScheme(element: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  for (const host of withHosts(element)) {
    for (let one: Element | null = host; one; one = one.parentElement) {
      observer.observe(one, { attributes: true });
    }
  }
  signal.addEventListener('abort', () => observer.disconnect());
  darkPreference().addEventListener('change', changed, { signal });
}
