import type { Board } from '../../core/rules/board.js';

/** The board's one tab stop, and the focus among its holes. Neither needs a redraw to move. */
export class HoleFocus {
  readonly #host: Element;
  #tabStop = 0;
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
    const button = this.#buttons[hole];
    if (button !== this.#root.activeElement) button?.focus(options);
  }

  /** A browser takes a script's focus for a keyboard's, and would ring each hole that is tapped. */
  showRing(isShown: boolean): void {
    this.#root.querySelector('.board')?.toggleAttribute('data-touched', !isShown);
  }

  get #root(): ShadowRoot {
    return this.#host.shadowRoot!;
  }
}
