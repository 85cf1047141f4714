/** For the demo's pages and the marks, which are in English only. */
export function countOf(count: number | bigint, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${Number(count) === 1 ? '' : 's'}`;
}
