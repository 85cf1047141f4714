// The page's work is kept in its address, where a reload, Back and a bookmark all find it.
import { addressOf } from '../../../src/hosts/embed/address.js';

/** Safari throws at over 100 changes of address in 30 seconds, and a colour picker makes more. */
const PAUSE_MS = 350;
const LATEST_ADDRESS = 'peg-solitaire:build-address';

let latest;
let pause;

/** `work` is a list of names and values. */
export function keepWork(work) {
  latest = addressOf(location.href.split('#')[0], work);
  if (!pause) writeAndPause();
}

function writeAndPause() {
  pause = undefined;
  if (latest === location.href) return;
  history.replaceState(null, '', latest);
  pause = setTimeout(writeAndPause, PAUSE_MS);
}

/** For when the page is about to be left. */
export function keepWorkNow() {
  clearTimeout(pause);
  writeAndPause();
}

/** A reload has read the address before it could be written again, so the last edit is handed over. */
export function handOverWork() {
  try {
    sessionStorage.setItem(LATEST_ADDRESS, latest);
  } catch {
    // Where storage is blocked, the address is all there is.
  }
}

export function keptWork() {
  try {
    const isReload = performance.getEntriesByType('navigation')[0]?.type === 'reload';
    const handedOver = isReload ? sessionStorage.getItem(LATEST_ADDRESS) : null;
    return new URL(handedOver ?? location.href).searchParams;
  } catch {
    return new URLSearchParams(location.search);
  }
}

/** Gives each field its value from `work`, if that is one that the field offers. */
export function restoreFields(fields, work) {
  for (const field of fields) {
    const value = work.get(field.name);
    if (value === null) continue;
    if (field.type === 'radio') field.checked ||= field.value === value;
    else if (['text', 'textarea'].includes(field.type))
      field.value = value.slice(0, field.maxLength);
    else if (['date', 'number'].includes(field.type)) field.value = value;
    else if ([...(field.options ?? [])].some((option) => option.value === value))
      field.value = value;
  }
}
