/** How far a finger may move and still be where it came down, in pixels. */
const TAP_SLOP = 10;

/** A finger that is down. An event forgets its target within a shadow root, so it is kept here. */
interface Finger {
  down: PointerEvent;
  target: EventTarget | null;
  isClaimed: boolean;
}

/**
 * A touch that the board has taken from the browser. It scrolls nothing and brings no click, so it
 * can drag a peg, and a tap shows without waiting for the browser to tell what gesture it was.
 */
export class ClaimedTouch {
  #finger: Finger | undefined;

  /** A second finger makes it a pinch, which presses nothing. */
  begin(down: PointerEvent): void {
    this.#finger = down.isPrimary ? { down, target: down.target, isClaimed: false } : undefined;
  }

  /**
   * A touch that stops a scrolling page cannot be claimed. Nor can a screen reader's, whose pointer
   * events may be missing or go to another target: it needs its click.
   */
  claim(touchStart: Event): void {
    if (!touchStart.cancelable || this.#finger?.target !== touchStart.target) return;
    touchStart.preventDefault();
    this.#finger.isClaimed = true;
  }

  /** Forgets the finger. If its touch was claimed, says whether it has slid since it came down. */
  end({ pointerId, clientX, clientY }: PointerEvent): { hasSlid: boolean } | undefined {
    if (pointerId !== this.#finger?.down.pointerId) return undefined;
    const { down, isClaimed } = this.#finger;
    this.#finger = undefined;
    const distance = Math.hypot(clientX - down.clientX, clientY - down.clientY);
    return isClaimed ? { hasSlid: distance > TAP_SLOP } : undefined;
  }
}
