import { MINUTE_MS } from '../../core/dates.js';
import { watchReturn } from './page.js';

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
