/** Where an element stands on its page, and when that page is looked at. */
import { MINUTE_MS } from '../../core/dates.js';

/** The element and the shadow hosts around it, from the inside out. */
export function withHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  // A link at the top of a detached tree has a `host` too, which is text.
  return host?.nodeType ? [element, ...withHosts(host)] : [element];
}

/** Saved games are filed under this, so its form may never change. */
export function placeOf(widget: Element): string {
  return `${location.pathname}#${withHosts(widget).map(idOrNumber).join('/')}`;
}

function idOrNumber(element: Element): string | number {
  const root = element.getRootNode() as ParentNode;
  return element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
}

/** Calls back when the page is seen again: after another tab, a locked screen, or Back. */
export function watchReturn(cameBack: () => void, signal: AbortSignal): void {
  const onReturn = (): void => {
    if (document.visibilityState === 'visible') cameBack();
  };
  document.addEventListener('visibilitychange', onReturn, { signal });
  addEventListener('pageshow', onReturn, { signal });
  addEventListener('focus', onReturn, { signal });
}

/**
 * The way to wait for midnight. It calls back on each full minute, as midnight falls on one in
 * every time zone, and when the page is seen again, as timers sleep while it is hidden.
 */
export function watchClock(changed: (isSeenAgain: boolean) => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    timer = setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
  };
  const tick = (): void => {
    wait();
    changed(false);
  };
  wait();
  signal.addEventListener('abort', () => clearTimeout(timer));
  watchReturn(() => changed(true), signal);
}
