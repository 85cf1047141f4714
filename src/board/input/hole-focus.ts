import type { Board } from '../../core/rules/board.js';

const FOCUS_DELAY_MS = 120;

/** The board's one tab stop, and the focus among its holes. Neither needs a redraw to move. */
export class HoleFocus {
  readonly #host: Element;
  #tabStop = 0;
  /** The hole that was tapped, while the focus has yet to follow. */
  #tapped: number | undefined;
  /** The board that was last drawn, and its buttons. */
  #board: Board | undefined;
  #buttons: HTMLElement[] = [];

  constructor(host: Element) {
    this.#host = host;
  }

  /** Finds the buttons again if the board is another, or has been drawn anew. */
  afterRedraw(board: Board | undefined): void {
    if (board === this.#board && this.#buttons[0]?.isConnected) return;
    this.#board = board;
    this.#buttons = [...this.#root.querySelectorAll<HTMLElement>('[data-hole]')];
    if (this.#tabStop >= this.#buttons.length) this.#tabStop = 0;
    this.#buttons.forEach((button, hole) => (button.tabIndex = hole === this.#tabStop ? 0 : -1));
  }

  get hasFocus(): boolean {
    return this.holeOf(this.#root.activeElement) !== undefined;
  }

  /** The hole whose button this is, if it is one. */
  holeOf(target: EventTarget | null): number | undefined {
    const hole = this.#buttons.indexOf(target as HTMLElement);
    return hole < 0 ? undefined : hole;
  }

  moveTabStop(hole: number): void {
    if (hole === this.#tabStop) return;
    this.#buttons[this.#tabStop]?.setAttribute('tabindex', '-1');
    this.#buttons[hole]?.setAttribute('tabindex', '0');
    this.#tabStop = hole;
  }

  focus(hole = this.#tabStop, options: FocusOptions = { preventScroll: true }): void {
    this.#tapped = undefined;
    const button = this.#buttons[hole];
    if (button !== this.#root.activeElement) button?.focus(options);
  }

  /** Moving the focus costs a frame of its own, so within the board it waits until the tap has shown. */
  focusAfterTap(hole: number): void {
    if (!this.hasFocus) return this.#focusQuietly(hole);
    this.#tapped = hole;
    setTimeout(() => this.catchUp(), FOCUS_DELAY_MS);
  }

  /**
   * Brings the focus to a tapped hole that waits for it, and returns that hole. The page, or the
   * result card, may have taken the focus meanwhile, and then keeps it.
   */
  catchUp(): number | undefined {
    const hole = this.#tapped;
    this.#tapped = undefined;
    if (hole !== undefined && this.hasFocus) this.#focusQuietly(hole);
    return hole;
  }

  /** A browser takes a script's focus for a keyboard's, and would ring each hole that is tapped. */
  showRing(isShown: boolean): void {
    this.#root.querySelector('.board')?.toggleAttribute('data-touched', !isShown);
  }

  #focusQuietly(hole: number): void {
    this.showRing(false);
    this.focus(hole);
  }

  get #root(): ShadowRoot {
    return this.#host.shadowRoot!;
  }
}
