// The page's work is kept in its address, where a reload, Back and a bookmark all find it.
import { addressOf } from '../../../src/hosts/embed/address.js';
import type { Field } from '../dom.js';

/** Safari throws at over 100 changes of address in 30 seconds, and a colour picker makes more. */
const PAUSE_MS = 350;
const LATEST_ADDRESS = 'peg-solitaire:build-address';

let latest = location.href;
let pause: ReturnType<typeof setTimeout> | undefined;

/** `work` is a list of names and values. */
export function keepWork(work: string[][]): void {
  latest = addressOf(location.href.split('#')[0], work);
  if (!pause) writeAndPause();
}

function writeAndPause(): void {
  pause = undefined;
  if (latest === location.href) return;
  history.replaceState(null, '', latest);
  pause = setTimeout(writeAndPause, PAUSE_MS);
}

/** For when the page is about to be left. */
export function keepWorkNow(): void {
  clearTimeout(pause);
  writeAndPause();
}

/** A reload has read the address before it could be written again, so the last edit is handed over. */
export function handOverWork(): void {
  try {
    sessionStorage.setItem(LATEST_ADDRESS, latest);
  } catch {
    // Where storage is blocked, the address is all there is.
  }
}

export function keptWork(): URLSearchParams {
  try {
    const [arrival] = performance.getEntriesByType('navigation');
    const isReload = arrival instanceof PerformanceNavigationTiming && arrival.type === 'reload';
    const handedOver = isReload ? sessionStorage.getItem(LATEST_ADDRESS) : null;
    return new URL(handedOver ?? location.href).searchParams;
  } catch {
    return new URLSearchParams(location.search);
  }
}

/** Gives each field its value from `work`, if that is one that the field offers. */
export function restoreFields(fields: Field[], work: URLSearchParams): void {
  for (const field of fields) {
    const value = work.get(field.name);
    if (value === null) continue;
    if (field instanceof HTMLSelectElement) {
      if ([...field.options].some((option) => option.value === value)) field.value = value;
    } else if (field instanceof HTMLInputElement && field.type === 'radio') {
      field.checked ||= field.value === value;
    } else {
      field.value = field.maxLength < 0 ? value : value.slice(0, field.maxLength);
    }
  }
}
