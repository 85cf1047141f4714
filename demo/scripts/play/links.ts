/** The longest gap that systems take for a double click by default. */
const DOUBLE_TAP_MS = 500;

let followedAt = -Infinity;

/** Follows a link without a reload, unless it is meant for another tab or window. */
export function followInPlace(
  anchor: HTMLAnchorElement,
  follow: (anchor: HTMLAnchorElement) => void,
): void {
  anchor.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    followedAt = event.timeStamp;
    follow(anchor);
  });
}

/** Such a link scrolls the page, so the second half of a double tap could land on Hint. */
export function ignoreSecondTaps(): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2 || event.timeStamp - followedAt > DOUBLE_TAP_MS) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'click'] as const)
    addEventListener(type, ignore, { capture: true });
}
