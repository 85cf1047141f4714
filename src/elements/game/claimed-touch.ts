/** How far a finger may move and still be where it came down, in pixels. */
const TAP_SLOP = 10;

/**
 * A touch that the board has taken from the browser. It scrolls nothing and brings no click, so it
 * can drag a peg, and a tap shows without waiting for the browser to tell what gesture it was.
 */
export class ClaimedTouch {
  #down: PointerEvent | undefined;
  #isAlone = true;
  #isClaimed = false;

  /** A second finger leaves the first one's touch as it is. */
  begin(down: PointerEvent): void {
    this.#isAlone = down.isPrimary;
    if (!this.#isAlone) return;
    this.#down = down;
    this.#isClaimed = false;
  }

  /** A touch that stops a scrolling page cannot be claimed. */
  claim(touchStart: Event): void {
    if (!touchStart.cancelable || !this.#isAlone) return;
    touchStart.preventDefault();
    this.#isClaimed = true;
  }

  isEndedBy(up: PointerEvent): boolean {
    return this.#isClaimed && up.pointerId === this.#down?.pointerId;
  }

  hasSlid({ clientX, clientY }: PointerEvent): boolean {
    return Math.hypot(clientX - this.#down!.clientX, clientY - this.#down!.clientY) > TAP_SLOP;
  }
}
