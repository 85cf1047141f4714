import { isDate } from './dates.js';

/** In a page's address, this opens a day. */
const PARAMETER = 'peg-day';

/** The day that an address names. Empty if it names none. */
export function dayIn(address: string): string {
  const date = new URL(address).searchParams.get(PARAMETER)?.trim() ?? '';
  return isDate(date) ? date : '';
}

/** The address that names this day, or else none. The rest of its query stays as it was written. */
export function withDay(address: string, date?: string): string {
  const url = new URL(address);
  const others = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !new URLSearchParams(pair).has(PARAMETER));
  url.search = [...others, ...(date ? [`${PARAMETER}=${date}`] : [])].join('&');
  return url.href;
}
