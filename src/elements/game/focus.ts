import type { Controls } from '../../session/controls.js';
import type { Session } from '../../session/session.js';

/** Puts the focus right after a redraw, and only ever while it is inside the widget. */
export class FocusKeeper {
  readonly #host: Element;
  readonly #session: Session;
  readonly #controls: Controls;
  /** What had the focus before this redraw, and the panel that it was in. */
  #focused: HTMLElement | undefined;
  #panel: Element | undefined;
  /** What had the focus before the open question took it. */
  #asker: HTMLElement | undefined;
  /** What the last redraw showed, to tell what is new. */
  #seen: { game?: object; confirmation?: object; walkthrough?: object; panel?: string } = {};

  constructor(host: Element, session: Session, controls: Controls) {
    this.#controls = controls;
    this.#host = host;
    this.#session = session;
  }

  beforeRedraw(): void {
    this.#focused = (this.#host.shadowRoot?.activeElement as HTMLElement | null) ?? undefined;
    this.#panel = this.#focused?.closest('.panel') ?? undefined;
  }

  afterRedraw(): void {
    const { shown, confirmation } = this.#session;
    const now = {
      game: shown?.game,
      confirmation,
      walkthrough: shown?.game.state.walkthrough?.jumps,
      panel: this.#controls.panel,
    };
    const before = this.#seen;
    const isNew = (what: keyof typeof now): boolean => !!now[what] && now[what] !== before[what];
    this.#seen = now;
    const focused = this.#focused;
    if (isNew('panel')) this.#find('.panel')?.scrollIntoView({ block: 'nearest' });
    if (!focused) return;

    if (isNew('confirmation')) {
      this.#asker = focused;
      this.#find('[data-action=confirmNo]')?.focus();
    } else if (isNew('walkthrough')) {
      this.#find('[data-action=next]')?.focus();
    } else if (!focused.isConnected) {
      this.#successor()?.focus({ preventScroll: true });
      this.#asker = undefined;
    }
    // On a phone, the button that was pressed may be a screen below the board.
    if (isNew('game') || isNew('walkthrough')) {
      this.#find('.board')?.scrollIntoView({ block: 'nearest' });
    }
  }

  /** What takes the focus from a button that has gone. */
  #successor(): HTMLElement | null {
    if (this.#asker?.isConnected) return this.#asker;
    const board = this.#find('[data-hole][tabindex="0"]');
    if (!this.#panel?.isConnected) return board;
    return this.#find('.panel li:last-child button') ?? this.#find('.actions button') ?? board;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.shadowRoot!.querySelector(selector);
  }
}
