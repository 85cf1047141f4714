const DOUBLE_TAP_MS = 400;
/** How far apart the two halves of a double tap may land, in pixels. */
const FINGER_SLOP = 24;
const MOUSE_SLOP = 4;

interface Tap {
  action: string | undefined;
  x: number;
  y: number;
  time: number;
}

function buttonOf({ target }: Event): HTMLElement | null {
  return (target as Element).closest('[data-action]');
}

/** Keeps the second half of a double tap off a guarded button, and off one that the first has put in its place. */
export function guardAgainstDoubleTaps(root: ShadowRoot): void {
  let last: Tap | undefined;
  let slop = MOUSE_SLOP;

  function isWhereLast({ clientX, clientY }: MouseEvent): boolean {
    return !!last && Math.hypot(clientX - last.x, clientY - last.y) <= slop;
  }

  /** Some phones count no taps, so there the time must tell. */
  function followsLast(event: MouseEvent): boolean {
    return isWhereLast(event) && event.timeStamp - last!.time < DOUBLE_TAP_MS;
  }

  function isStray(event: MouseEvent, button: HTMLElement): boolean {
    const isCountedTwice = event.detail > 1 && isWhereLast(event);
    if (button.hasAttribute('data-guarded')) return isCountedTwice || followsLast(event);
    return isCountedTwice && button.dataset.action !== last!.action;
  }

  function onClick(event: MouseEvent): void {
    const button = buttonOf(event);
    // A click from the keyboard or a script has no count.
    if (!event.detail) return;
    if (!button) return guardField(event);
    const { action } = button.dataset;
    if (isStray(event, button)) event.stopPropagation();
    else last = { action, x: event.clientX, y: event.clientY, time: event.timeStamp };
  }

  /** What is kept from the click is kept from the focus too. */
  function onMouseDown(event: MouseEvent): void {
    const button = buttonOf(event);
    if (!button) guardField(event);
    else if (isStray(event, button)) event.preventDefault();
  }

  /** A field that a button has just opened is neither ticked nor focused. */
  function guardField(event: MouseEvent): void {
    const isField = (event.target as Element).closest('label');
    if (isField && last?.action && followsLast(event)) event.preventDefault();
  }

  function onPointerDown({ pointerType }: PointerEvent): void {
    slop = pointerType === 'mouse' ? MOUSE_SLOP : FINGER_SLOP;
  }

  /** The jump that ends a game can scroll a button under the finger. */
  function onPointerUp({ target, clientX: x, clientY: y, timeStamp: time }: PointerEvent): void {
    if ((target as Element).hasAttribute('data-hole')) last = { action: undefined, x, y, time };
  }

  /** A key that is held down presses a button again and again. */
  function onKeyDown(event: KeyboardEvent): void {
    const isGuarded = (event.target as Element).hasAttribute('data-guarded');
    if (event.repeat && event.key === 'Enter' && isGuarded) event.preventDefault();
  }

  root.addEventListener('click', onClick as EventListener, true);
  root.addEventListener('mousedown', onMouseDown as EventListener, true);
  root.addEventListener('pointerdown', onPointerDown as EventListener, true);
  root.addEventListener('pointerup', onPointerUp as EventListener, true);
  root.addEventListener('keydown', onKeyDown as EventListener, true);
}
